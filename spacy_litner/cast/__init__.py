"""From mentions of people and places to a ranked cast (Givon and Milosavljevic 2007)."""
