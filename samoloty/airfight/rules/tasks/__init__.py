"""Tasks for worksheets. Each is drawn by lot, answered by the rules, and kept only if it is plain to measure."""
