"""What can be wrong with a campaign file. The wording for users is in `campaign.files`."""


class LedgerFault(Exception):
    pass


class Missing(LedgerFault):
    pass


class AlreadyThere(LedgerFault):
    pass


class Foreign(LedgerFault):
    pass


class Newer(LedgerFault):
    pass


class Damaged(LedgerFault):
    pass


class Locked(LedgerFault):
    pass


class ReadOnly(LedgerFault):
    pass


class Full(LedgerFault):
    pass


class Inaccessible(LedgerFault):
    pass
