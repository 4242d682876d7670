"""Which record History reads: this station's, or the plant's."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

import sqlalchemy as sa

from app.plant.database import opened_plant
from app.plant.settings import PlantSettings
from app.records.database import opened


@dataclass(frozen=True)
class Scope:
    plant: PlantSettings | None = None  # None for this station's own

    def opened(self) -> AbstractContextManager[sa.Connection]:
        return opened_plant(self.plant.database) if self.plant and self.plant.database else opened()

    def of(self, station: str | None) -> Scope:
        """This station's rolls are read where they can be changed, and where their pictures are."""
        return OWN if self.plant and station == self.plant.name else self


OWN = Scope()
