"""Times every feature through the interface that users call. Run: python -m benchmarks.speed --help"""
