"""`--share`: a public https address through Cloudflare's quick tunnel."""
