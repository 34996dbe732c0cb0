"""The searches and their scenes, which cat and maze share."""
