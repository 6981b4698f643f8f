"""Tables and seats, with no knowledge of HTTP.

A request becomes an action in `opening`, `seating` or `playing`, which only decide. `table` stores
the action and then folds it into a `state`, from which `views` builds what each caller may see.
"""
