"""The parts of the web page that are made for each lesson. `web/` has those that never change."""
