"""Every stat, declared once, and the figures that come from the declarations."""
