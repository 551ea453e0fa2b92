"""The parts of the Play page. Each turns a scene from the server into markup."""
