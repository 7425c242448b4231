"""Tournament results, pieced together from summaries and hands, and the reports on them."""
