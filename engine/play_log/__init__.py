"""The play log: what the stored games add up to, and handing them on."""
