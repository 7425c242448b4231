"""The hand replayer: plain HTML, CSS and JavaScript, fed with one hand as JSON."""
