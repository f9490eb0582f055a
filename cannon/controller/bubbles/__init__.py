"""Who plays Bubbles, and how it joins the shared flow."""
