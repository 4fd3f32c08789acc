"""The troops and artillery of the chart, and the look of their shots."""
