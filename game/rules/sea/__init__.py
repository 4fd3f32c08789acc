"""The sea chart: sailing, trade, ports, monsters and the duels between them."""
