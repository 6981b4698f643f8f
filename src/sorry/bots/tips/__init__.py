"""The six tips that are usually given, as a bot (`weighing`) and as reasons for a move (`reasons`)."""
