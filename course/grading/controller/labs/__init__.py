"""Find the students' labs, and run the check on them. Read: finding, confinement, running."""
