"""Games as files and as text: JSON records, challenge codes and KPatience's saved games."""
