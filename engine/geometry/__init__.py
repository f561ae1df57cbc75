"""The board model, and the spatial answers that shapely derives from it."""
