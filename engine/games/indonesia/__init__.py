"""Indonesia, by Jeroen Doumen and Joris Wiersinga (Splotter Spellen)."""
