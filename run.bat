@echo off
rem Installs Loomsight if necessary, then opens the window or runs a command: run.bat detect cloth.jpg
setlocal
pushd "%~dp0"
rem Once the libraries are installed, the network is not used until one of these files changes.
set unchanged=yes
for %%f in (pyproject.toml constraints.txt .python-version) do (
  fc /b %%f .venv\installed-%%f >nul 2>&1
  if errorlevel 1 set unchanged=no
  if not exist .venv\installed-%%f set unchanged=no
)
if %unchanged%==yes goto launch
uv venv --quiet --allow-existing .venv
if errorlevel 1 goto failed
uv pip install --python .venv --constraints constraints.txt --build-constraints constraints.txt --editable ".[plant,genicam]"
if errorlevel 1 goto failed
for %%f in (pyproject.toml constraints.txt .python-version) do copy /y /b %%f .venv\installed-%%f >nul

:launch
popd
"%~dp0.venv\Scripts\python.exe" "%~dp0main.py" %*
exit /b %errorlevel%

:failed
echo The installation failed. It needs the network, and uv: https://docs.astral.sh/uv/ 1>&2
pause
exit /b 1
