"""An automa's rule sheet, in the window and on paper."""
