"""What the mouse, fingers and keys mean, whatever the system, the device or the layout."""
