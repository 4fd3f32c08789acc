"""One war in three theatres: the chart is the overworld, and battles are nested in it."""
