"""Speed and memory, against baselines measured in the same run. See docs/performance.md."""
