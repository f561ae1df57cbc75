"""Finding damage in the autosave store, and bringing its games into a sound one."""
