"""Simulated hands for the demo, and the simulator that deals them."""
