"""Text, panels, pictures and help, from views and filtered events only."""
