"""The people at the tables: who they are, how they play, and whose money went to whom."""
