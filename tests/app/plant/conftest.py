from tests.plant.conftest import broker, database, mosquitto, patient_closing, plc, postgres

__all__ = ["broker", "database", "mosquitto", "patient_closing", "plc", "postgres"]
