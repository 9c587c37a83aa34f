"""The Spider statistics of KPatience, Aisleriot and PySolFC. Their files are only ever read."""
