"""A pymodbus server in a process of its own. It notes each write to a coil in the file `writes`."""

import asyncio
import sys
import time
from pathlib import Path

from pymodbus.server import ModbusTcpServer
from pymodbus.simulator import DataType, SimData, SimDevice

WRITE_COIL = 5


async def serve(port, writes):
    async def note(function, _start, address, _count, _registers, values):
        if function == WRITE_COIL and values:
            print(time.monotonic(), address, int(values[0]), file=writes, flush=True)

    bits = [[SimData(0, 16, False, DataType.BITS)] for _ in range(2)]
    registers = [[SimData(0, 16, 0, DataType.REGISTERS)] for _ in range(2)]
    device = SimDevice(1, (*bits, *registers), action=note)
    await ModbusTcpServer(device, address=("127.0.0.1", port)).serve_forever()


if __name__ == "__main__":
    with Path("writes").open("a") as file:
        asyncio.run(serve(int(sys.argv[1]), file))
