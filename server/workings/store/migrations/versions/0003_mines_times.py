"""The site's best Mines times, and the key that signs the boards that they are set on."""

from secrets import token_hex

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "mines_times",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("ranking", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("ms", sa.Integer, nullable=False),
        sa.Column("won_at", sa.Double, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.UniqueConstraint("ranking", "name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "mines_counted_boards",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
    )
    signing_key = op.create_table("signing_key", sa.Column("secret", sa.Text, primary_key=True))
    op.bulk_insert(signing_key, [{"secret": token_hex(32)}])
