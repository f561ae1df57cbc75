"""The Qt interface. It knows no rule."""
