"""Everything between a page and the network: the site proxy, the backend, request guards and credential masking."""
