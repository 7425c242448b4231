"""Turns what the rooms write into `engine.hand.Hand` records, and records into the export formats."""
