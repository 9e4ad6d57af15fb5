"""Ready presets, played by name: `folkmoot play NAME`."""
