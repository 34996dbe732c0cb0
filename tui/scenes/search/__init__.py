"""The scenes of a search, which cat and maze share."""
