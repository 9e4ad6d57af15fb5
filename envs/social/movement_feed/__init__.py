"""The movement feed: its rules, its scoring, its picture, and HiSim's configs."""
