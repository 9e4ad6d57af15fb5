"""A Twitter-like world that runs for days or months, configured as YSocial is."""
