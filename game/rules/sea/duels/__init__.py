"""Card duels on the chart, from the approach to the spoils."""
