# Nothing to fill in. The evidence shows that a ref to the new component has this member.
