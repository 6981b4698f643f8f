"""Tables and seats, for any host. There is no HTTP, SQL, thread or process here.

A host hands `tables.Tables` a `Store` and a `Runner`. A request becomes an action in `decisions`, and a
`Table` stores the action and then folds it into its `state`.
"""
