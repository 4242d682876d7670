<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-note>This translation is model-made. No native speaker has checked it.</extra-note>
<context>
<name>Classes</name>
<message>
<source>hole</source>
<translation>破洞</translation>
</message>
<message>
<source>stain</source>
<translation>污渍</translation>
</message>
<message>
<source>warp</source>
<translation>经向疵点</translation>
</message>
<message>
<source>weft</source>
<translation>纬向疵点</translation>
</message>
<message>
<source>foreign</source>
<translation>异物</translation>
</message>
<message>
<source>abrasion</source>
<translation>磨损</translation>
</message>
<message>
<source>stitch</source>
<translation>线迹不良</translation>
</message>
<message>
<source>seam</source>
<translation>缝口不良</translation>
</message>
<message>
<source>unknown</source>
<translation>未知疵点</translation>
</message>
</context>
<context>
<name>Texts</name>
<message>
<source>pass</source>
<translation>合格</translation>
</message>
<message>
<source>fail</source>
<translation>不合格</translation>
</message>
<message>
<source>incomplete</source>
<translation>未验完</translation>
</message>
<message>
<source>provisional</source>
<translation>暂定</translation>
</message>
<message>
<source>rework</source>
<translation>返修</translation>
</message>
<message>
<source>reject</source>
<translation>判废</translation>
</message>
<message>
<source>superseded</source>
<translation>已被取代</translation>
</message>
<message>
<source>pictures</source>
<translation>图片</translation>
</message>
<message>
<source>yes</source>
<translation>是</translation>
</message>
<message>
<source>no</source>
<translation>否</translation>
</message>
<message>
<source>new</source>
<translation>新</translation>
</message>
<message>
<source>confirmed</source>
<translation>已确认</translation>
</message>
<message>
<source>rejected</source>
<translation>已排除</translation>
</message>
<message>
<source>added</source>
<translation>已添加</translation>
</message>
<message>
<source>repeat</source>
<translation>重复</translation>
</message>
<message>
<source>person</source>
<translation>人工</translation>
</message>
<message>
<source>model</source>
<translation>模型</translation>
</message>
<message>
<source>all</source>
<translation>全部</translation>
</message>
<message>
<source>none</source>
<translation>无</translation>
</message>
<message>
<source>unknown</source>
<translation>未知</translation>
</message>
<message>
<source>name</source>
<translation>名称</translation>
</message>
<message>
<source>article</source>
<translation>品种</translation>
</message>
<message>
<source>lot</source>
<translation>批号</translation>
</message>
<message>
<source>loom</source>
<translation>织机</translation>
</message>
<message>
<source>shift</source>
<translation>班次</translation>
</message>
<message>
<source>operator</source>
<translation>操作员</translation>
</message>
<message>
<source>style</source>
<translation>款号</translation>
</message>
<message>
<source>line</source>
<translation>产线</translation>
</message>
<message>
<source>day</source>
<translation>日</translation>
</message>
<message>
<source>week</source>
<translation>周</translation>
</message>
<message>
<source>month</source>
<translation>月</translation>
</message>
<message>
<source>year</source>
<translation>年</translation>
</message>
<message>
<source>metre</source>
<translation>米</translation>
</message>
<message>
<source>yard</source>
<translation>码</translation>
</message>
<message>
<source>holding</source>
<translation>保持寄存器</translation>
</message>
<message>
<source>input</source>
<translation>输入寄存器</translation>
</message>
<message>
<source>logged</source>
<translation>人工记录</translation>
</message>
<message>
<source>same</source>
<translation>相同</translation>
</message>
<message>
<source>Roll id</source>
<translation>卷号</translation>
</message>
<message>
<source>Article</source>
<translation>品种</translation>
</message>
<message>
<source>Loom</source>
<translation>织机</translation>
</message>
<message>
<source>Operator</source>
<translation>操作员</translation>
</message>
<message>
<source>Style</source>
<translation>款号</translation>
</message>
<message>
<source>rolls</source>
<translation>布卷</translation>
</message>
<message>
<source>batches</source>
<translation>批次</translation>
</message>
<message>
<source>metres</source>
<translation>米数</translation>
</message>
<message>
<source>defects</source>
<translation>疵点</translation>
</message>
<message>
<source>length</source>
<translation>长度</translation>
</message>
<message>
<source>points</source>
<translation>扣分</translation>
</message>
<message>
<source>pieces</source>
<translation>件数</translation>
</message>
<message>
<source>defective</source>
<translation>不良率</translation>
</message>
<message>
<source>re-checks</source>
<translation>复检</translation>
</message>
<message>
<source>re-checked</source>
<translation>复检</translation>
</message>
<message>
<source>Libraries</source>
<translation>程序库</translation>
</message>
<message>
<source>Window</source>
<translation>窗口</translation>
</message>
<message>
<source>Fonts</source>
<translation>字体</translation>
</message>
<message>
<source>Processor</source>
<translation>处理器</translation>
</message>
<message>
<source>Disk</source>
<translation>磁盘</translation>
</message>
<message>
<source>Media</source>
<translation>图片和视频</translation>
</message>
<message>
<source>Clock</source>
<translation>时钟</translation>
</message>
<message>
<source>Passwords</source>
<translation>密码</translation>
</message>
<message>
<source>; </source>
<translation>；</translation>
</message>
<message>
<source>No space left on device</source>
<translation>磁盘已满</translation>
</message>
<message>
<source>Permission denied</source>
<translation>没有权限</translation>
</message>
<message>
<source>No such file or directory</source>
<translation>没有这个文件或文件夹</translation>
</message>
<message>
<source>Read-only file system</source>
<translation>文件系统为只读</translation>
</message>
<message>
<source>Connection refused</source>
<translation>连接被拒绝</translation>
</message>
<message>
<source>alarm</source>
<translation>报警</translation>
</message>
<message>
<source>stop</source>
<translation>停机</translation>
</message>
<message>
<source>mark</source>
<translation>打标</translation>
</message>
<message>
<source>Roll</source>
<translation>布卷</translation>
</message>
<message>
<source>Inspected</source>
<translation>检验时间</translation>
</message>
<message>
<source>Verdict</source>
<translation>判定</translation>
</message>
<message>
<source>Limit</source>
<translation>限值</translation>
</message>
<message>
<source>Record</source>
<translation>记录</translation>
</message>
<message>
<source>Class</source>
<translation>类别</translation>
</message>
<message>
<source>Review</source>
<translation>复核</translation>
</message>
<message>
<source>Reviewer</source>
<translation>复核人</translation>
</message>
<message>
<source>Score</source>
<translation>置信度</translation>
</message>
<message>
<source>Source</source>
<translation>来源</translation>
</message>
<message>
<source>Started</source>
<translation>开始时间</translation>
</message>
<message>
<source>Views</source>
<translation>视图数</translation>
</message>
<message>
<source>Piece</source>
<translation>工件</translation>
</message>
<message>
<source>Simulated</source>
<translation>模拟</translation>
</message>
<message>
<source>To review</source>
<translation>待复核</translation>
</message>
<message>
<source>Length (m)</source>
<translation>长度（米）</translation>
</message>
<message>
<source>Width (mm)</source>
<translation>宽度（毫米）</translation>
</message>
<message>
<source>Least width (mm)</source>
<translation>最小幅宽（毫米）</translation>
</message>
<message>
<source>Points per 100 m²</source>
<translation>每百平方米扣分</translation>
</message>
<message>
<source>Points per 100 yd²</source>
<translation>每百平方码扣分</translation>
</message>
<message>
<source>Gaps</source>
<translation>漏检段</translation>
</message>
<message>
<source>Reason</source>
<translation>原因</translation>
</message>
<message>
<source>No.</source>
<translation>序号</translation>
</message>
<message>
<source>Class name</source>
<translation>类别名称</translation>
</message>
<message>
<source>At m</source>
<translation>位置 m</translation>
</message>
<message>
<source>From the edge (mm)</source>
<translation>距布边（毫米）</translation>
</message>
<message>
<source>Length (mm)</source>
<translation>长度（毫米）</translation>
</message>
<message>
<source>Counted</source>
<translation>计入</translation>
</message>
<message>
<source>Reviewed at</source>
<translation>复核时间</translation>
</message>
<message>
<source>Found as</source>
<translation>检出类别</translation>
</message>
<message>
<source>Found by</source>
<translation>发现者</translation>
</message>
<message>
<source>Page</source>
<translation>页</translation>
</message>
<message>
<source>Grouped by</source>
<translation>分组</translation>
</message>
<message>
<source>Piece id</source>
<translation>工件号</translation>
</message>
<message>
<source>Re-check</source>
<translation>复检</translation>
</message>
<message>
<source>Re-checks</source>
<translation>复检</translation>
</message>
<message>
<source>Views missed</source>
<translation>缺少的视图</translation>
</message>
<message>
<source>Defective (%)</source>
<translation>不良率（%）</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>the file that `teach` wrote</source>
<translation>`teach` 生成的文件</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>one model folder or .onnx file</source>
<translation>一个模型文件夹或 .onnx 文件</translation>
</message>
<message>
<location filename="../../app/engine/devices.py" />
<source>the installed torch cannot use it. The README says how to get torch with CUDA</source>
<translation>已安装的 torch 无法使用它。README 说明了如何安装带 CUDA 的 torch</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>a screening threshold is not finite</source>
<translation>a screening threshold is not finite</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>its fields do not agree</source>
<translation>其中的字段不一致</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>the model's boxes are not in pixels, so its output layout is not known</source>
<translation>模型输出的框不是像素坐标，因此无法识别其输出布局</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>it does not take one batch of pictures</source>
<translation>它的输入不是一批图片</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>its weights are damaged, and give no numbers. Train or export it again</source>
<translation>它的权重已损坏，得不出数值。请重新训练或导出</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>the class names stored in it are damaged. Export it again</source>
<translation>其中保存的类别名称已损坏。请重新导出</translation>
</message>
<message>
<location filename="../../app/engine/onnx_layouts.py" />
<source>'nms': True</source>
<translation>'nms': True</translation>
</message>
<message>
<location filename="../../app/engine/onnx_layouts.py" />
<source>it is YOLOv7's raw export, which lacks its anchors. Export it again with --grid</source>
<translation>它是 YOLOv7 的原始导出文件，缺少锚框。请加 --grid 重新导出</translation>
</message>
<message>
<location filename="../../app/engine/torch_backend.py" />
<source>CPU, torch float32</source>
<translation>CPU, torch float32</translation>
</message>
<message>
<location filename="../../app/imaging/bit_depth.py" />
<source>it is almost black for a 16-bit file. Check the light and the lens, or save it with 8 bits</source>
<translation>作为 16 位文件，它几乎全黑。请检查光源和镜头，或另存为 8 位</translation>
</message>
<message>
<location filename="../../app/imaging/ffmpeg_decoder.py" />
<source>it is not a video, or is cut off</source>
<translation>不是视频，或文件不完整</translation>
</message>
<message>
<location filename="../../app/imaging/ffmpeg_decoder.py" />
<source>it holds no video that can be decoded</source>
<translation>其中没有可解码的视频</translation>
</message>
<message>
<location filename="../../app/imaging/ffmpeg_decoder.py" />
<source>it is not a picture, is damaged, or has a pixel format that cannot be read</source>
<translation>不是图片、已损坏，或其像素格式无法读取</translation>
</message>
<message>
<location filename="../../app/imaging/pillow_decoder.py" />
<source>the file ends early or is damaged</source>
<translation>文件不完整或已损坏</translation>
</message>
<message>
<location filename="../../app/imaging/pillow_decoder.py" />
<source>only its preview can be decoded. Save it as JPEG, PNG or TIFF</source>
<translation>只能解码其预览图。请另存为 JPEG、PNG 或 TIFF</translation>
</message>
<message>
<location filename="../../app/imaging/pillow_decoder.py" />
<source>it is a stream of JPEG frames. Give it the suffix .mjpeg to inspect it as a video</source>
<translation>这是 JPEG 帧流。请把后缀改为 .mjpeg，按视频检验</translation>
</message>
<message>
<location filename="../../app/imaging/tiff_pages.py" />
<source>its pixel format can be read only from a file of one page, without tiles</source>
<translation>这种像素格式只能从单页且未分块的文件中读取</translation>
</message>
<message>
<location filename="../../app/language.py" />
<source>%1.</source>
<translation>%1。</translation>
</message>
<message>
<location filename="../../app/pieces/grouping.py" />
<source>Without `id_from`, a missing file would shift every later piece. Add it, or set `id_from` under `pieces`.</source>
<translation>未设置 `id_from` 时，缺少一个文件会使后面每一件都错位。请补上该文件，或在 `pieces` 下设置 `id_from`。</translation>
</message>
<message>
<location filename="../../app/pieces/views.py" />
<source>no view was taken, so no piece was inspected</source>
<translation>没有拍摄视图，因此没有检验任何工件</translation>
</message>
<message>
<location filename="../../app/pieces/views.py" />
<source>a video is inspected as moving cloth, not as pieces. Give it a run of its own</source>
<translation>视频按运动的布面检验，不按工件检验。请单独检验它</translation>
</message>
<message>
<location filename="../../app/pieces/views.py" />
<source>no picture came in time for the view</source>
<translation>没有及时收到该视图的图像</translation>
</message>
<message>
<location filename="../../app/pieces/views.py" />
<source>it ended before the view was taken</source>
<translation>拍摄视图之前就已结束</translation>
</message>
<message>
<location filename="../../app/plant/book.py" />
<source>alarm book</source>
<translation>alarm book</translation>
</message>
<message>
<location filename="../../app/plant/health.py" />
<source>the inspection does not respond</source>
<translation>检验程序没有响应</translation>
</message>
<message>
<location filename="../../app/plant/health.py" />
<source>the inspection is slower than the camera</source>
<translation>检验速度跟不上相机</translation>
</message>
<message>
<location filename="../../app/plant/health.py" />
<source>no pictures are arriving</source>
<translation>收不到图像</translation>
</message>
<message>
<location filename="../../app/plant/joining.py" />
<source>The machine is held by a stop until that is acknowledged, in the window or by the machine's button.</source>
<translation>机器已被停机信号锁住，需在窗口中或用机器上的按钮确认后才能解除。</translation>
</message>
<message>
<location filename="../../app/plant/link.py" />
<source>it does not answer</source>
<translation>没有应答</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>The operator logged a fault</source>
<translation>操作员记录了一处疵点</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>the machine's button</source>
<translation>机器上的按钮</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>Another Loomsight on this PC drives the machine, so this one sends it no signals.</source>
<translation>本机上的另一个 Loomsight 正在控制机器，因此本程序不向机器发送信号。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>The PLC answers.</source>
<translation>PLC 有应答。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>No coil is on.</source>
<translation>没有接通的线圈。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>it cannot be reached</source>
<translation>无法连接</translation>
</message>
<message>
<location filename="../../app/plant/mqtt.py" />
<source>The broker answers, and lets this station in.</source>
<translation>服务器有应答，并允许本工位接入。</translation>
</message>
<message>
<location filename="../../app/plant/mqtt_session.py" />
<source>the connection was lost</source>
<translation>连接已断开</translation>
</message>
<message>
<location filename="../../app/plant/plant.py" />
<source>plant record</source>
<translation>plant record</translation>
</message>
<message>
<location filename="../../app/plant/plant.py" />
<source>The plant's database gets the rest of the record at the next start.</source>
<translation>其余记录将在下次启动时发送到工厂数据库。</translation>
</message>
<message>
<location filename="../../app/plant/plant.py" />
<source>A stop has NOT reached the machine. Stop it by hand. The stop is sent once it can be.</source>
<translation>停机信号尚未送达机器！请手动停机。连接恢复后会立即发送。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>32 bits</source>
<translation>32 位</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>32 bits swapped</source>
<translation>32 位，低字在前</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>16 bits</source>
<translation>16 位</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>results cannot be put on record</source>
<translation>结果无法写入记录</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>the watched folder cannot be opened</source>
<translation>无法打开监视的文件夹</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>some cloth passed unseen</source>
<translation>有一段布未经检验就通过了</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>The encoder's count jumps. Check its format and its register under Line, Signals</source>
<translation>编码器的计数出现跳变。请在“产线”的“信号”中检查其格式和寄存器</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>Mm per pixel is not set, so signal rules take a defect of any size, and those by the metre are off. Set it under Station.</source>
<translation>尚未设置每像素毫米数，因此信号规则对任何大小的疵点都生效，按米计的规则已停用。请在“工位”中设置。</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>signal watch</source>
<translation>signal watch</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>the cloth's motion is lost</source>
<translation>无法跟踪布面运动</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>signal scale</source>
<translation>signal scale</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>This run does not come from a camera, so no stop or mark goes to the machine.</source>
<translation>本次检验的来源不是相机，因此不会向机器发送停机或打标信号。</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>no stop</source>
<translation>no stop</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>The config has rules that stop the machine, but no stop coil is set under Line, Signals.</source>
<translation>配置中有停机规则，但“产线”页的“信号”中未设置停机线圈。</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>no marker</source>
<translation>no marker</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>The config has rules that mark the cloth, but no marker coil is set under Line, Signals.</source>
<translation>配置中有打标规则，但“产线”页的“信号”中未设置打标线圈。</translation>
</message>
<message>
<location filename="../../app/plant/sync.py" />
<source>The database answers, and this station may write to it. No station has sent a roll yet.</source>
<translation>数据库有应答，本工位可以写入。还没有工位发送过布卷。</translation>
</message>
<message>
<location filename="../../app/plant/turns.py" />
<source>Another Loomsight on this PC is inspecting for this machine. Stop it, or the service, first.</source>
<translation>本机上的另一个 Loomsight 正在为这台机器检验。请先停止它或服务。</translation>
</message>
<message>
<location filename="../../app/records/failures.py" />
<source>the rest of the run</source>
<translation>本次检验的其余部分</translation>
</message>
<message>
<location filename="../../app/records/failures.py" />
<source>the run did not end</source>
<translation>检验没有正常结束</translation>
</message>
<message>
<location filename="../../app/records/last_backup.py" />
<source>Restore the latest backup, and check the disk.</source>
<translation>请恢复最近的备份，并检查磁盘。</translation>
</message>
<message>
<location filename="../../app/records/media_watch.py" />
<source>the folder is gone</source>
<translation>文件夹已不存在</translation>
</message>
<message>
<location filename="../../app/records/media_watch.py" />
<source>the disk is nearly full, and the rest is kept for the record</source>
<translation>磁盘将满，剩余空间留给记录使用</translation>
</message>
<message>
<location filename="../../app/records/reviews.py" />
<source>box redrawn</source>
<translation>已重画标注框</translation>
</message>
<message>
<location filename="../../app/records/rolls.py" />
<source>The roll's rules</source>
<translation>该布卷的规则</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>Defects by class</source>
<translation>各类疵点</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>Defects</source>
<translation>疵点</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>Share</source>
<translation>占比</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>Cumulative</source>
<translation>累计</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>Points</source>
<translation>扣分</translation>
</message>
<message>
<location filename="../../app/reports/charts.py" />
<source>not inspected</source>
<translation>未检验</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Picture inspection report: %1</source>
<translation>图片检验报告：%1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Picture inspection report</source>
<translation>图片检验报告</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Roll inspection report: %1</source>
<translation>验布报告：%1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Lot inspection report: %1</source>
<translation>批次验布报告：%1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Defects (%1)</source>
<translation>疵点（%1）</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Lot %1</source>
<translation>批号 %1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Rolls</source>
<translation>布卷</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Length</source>
<translation>长度</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Least width</source>
<translation>最小幅宽</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Rate</source>
<translation>扣分率</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Roll %1</source>
<translation>布卷 %1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>The worst %1 of %2</source>
<translation>%2中最严重的 %1 个</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Defects, the worst first</source>
<translation>疵点，按严重程度排列</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>SIMULATED</source>
<translation>模拟</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>In order along the roll; numbers may skip. Sizes: along × across.</source>
<translation>按布卷上的位置排列，序号可能不连续。尺寸：经向 × 纬向。</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source> Points (pt): before the cap on a %1.</source>
<translation>扣分为每%1封顶之前的分数。</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source> Seen again in a later pass, and counted once: %1.</source>
<translation>补验时再次出现、只计一次的疵点：%1 个。</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Defect map</source>
<translation>疵点分布图</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>Defect map, in pixels</source>
<translation>疵点分布图（像素）</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>None: the cloth was not seen to move.</source>
<translation>无：未见布面运动。</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>The cap of 4 points in one stretch takes %1 off these.</source>
<translation>按每段最多 4 分封顶，上述扣分共减去 %1。</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>at %1</source>
<translation>位于 %1</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>place unknown</source>
<translation>位置未知</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>, page %1</source>
<translation>，第 %1 页</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source> · %1 pt</source>
<translation> · %1 分</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>by %1</source>
<translation>复核：%1</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>not reviewed</source>
<translation>未复核</translation>
</message>
<message>
<location filename="../../app/reports/gallery.py" />
<source>no picture</source>
<translation>无图片</translation>
</message>
<message>
<location filename="../../app/reports/lettering.py" />
<source>This PC has no font for some letters. They stand as Unicode numbers, such as [U+0995].</source>
<translation>本机缺少部分字符的字体。这些字符以 Unicode 编号表示，如 [U+0995]。</translation>
</message>
<message>
<location filename="../../app/reports/lettering.py" />
<source>Some names are printed letter by letter from the left, without the joining that their script needs.</source>
<translation>部分名称是从左到右逐字印出的，没有按其文字的要求连写。</translation>
</message>
<message>
<location filename="../../app/reports/lettering.py" />
<source>The CSV and XLSX files have them as typed.</source>
<translation>CSV 和 XLSX 文件中保留了原样。</translation>
</message>
<message>
<location filename="../../app/reports/lettering.py" />
<source>Mc</source>
<translation>Mc</translation>
</message>
<message>
<location filename="../../app/reports/lettering.py" />
<source>Cc</source>
<translation>Cc</translation>
</message>
<message>
<location filename="../../app/reports/paper.py" />
<source>page %1 of</source>
<translation>页码 %1 /</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Piece inspection report</source>
<translation>工件检验报告</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>100 × defects / pieces inspected.</source>
<translation>百件疵点数：100 × 疵点数 / 已检件数。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Defective</source>
<translation>不良率</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>The share of the pieces inspected that have any defect.</source>
<translation>已检工件中有疵点的工件所占的比例。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Left out of both</source>
<translation>两项均不计入</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Re-checks after repair; incomplete pieces, which miss a view and show no defect.</source>
<translation>返修后的复检；缺少视图且未见疵点的未验完工件。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Not checked</source>
<translation>未检项目</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Measurements, shade, and whatever the views do not show.</source>
<translation>尺寸、色差，以及视图中看不到的部分。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Rules</source>
<translation>规则</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Config</source>
<translation>配置</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Rejected for</source>
<translation>判废条件</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Pieces</source>
<translation>工件</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>By %1</source>
<translation>按%1</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>no %1</source>
<translation>未填%1</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Each piece</source>
<translation>逐件明细</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Too many for a sheet: see the CSV.</source>
<translation>数量过多，工作表放不下：请见 CSV 文件。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Summary</source>
<translation>摘要</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Figures</source>
<translation>统计</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Batches</source>
<translation>批次</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Classes</source>
<translation>类别</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>How it is counted</source>
<translation>计算方法</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source> (re-check)</source>
<translation>（复检）</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>The rest are in the CSV</source>
<translation>其余见 CSV 文件</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Pieces that did not pass</source>
<translation>未合格的工件</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>None.</source>
<translation>无。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>%1 more are in results.json</source>
<translation>另有 %1 项见 results.json</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Not inspected</source>
<translation>未检验</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Input</source>
<translation>输入</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Nothing.</source>
<translation>无。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>%1 or more</source>
<translation>%1或以上</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>nothing</source>
<translation>无</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Not fully inspected, and not counted: %1.</source>
<translation>未验完、未计入：%1。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Provisional: %1 not yet reviewed.</source>
<translation>暂定：%1尚未复核。</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>, </source>
<translation>，</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>%1 %2</source>
<translation>%2 %1 件</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>First batch</source>
<translation>首批</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Last batch</source>
<translation>末批</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Operators</source>
<translation>操作员</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Details</source>
<translation>基本信息</translation>
</message>
<message>
<location filename="../../app/reports/pieces.py" />
<source>Result</source>
<translation>结果</translation>
</message>
<message>
<location filename="../../app/reports/spreadsheets.py" />
<source>Found</source>
<translation>检出</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>SIMULATED: demonstration cloth, not a real roll</source>
<translation>模拟：演示用布，不是真实布卷</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Shade, bow and skew were not checked. Only the side that faced the camera was inspected.</source>
<translation>未检查色差、纬弧和纬斜。只检验了朝向相机的一面。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Points follow the four-point system as mills' and buyers' manuals describe it. No certified conformance to ASTM D5430 is claimed.</source>
<translation>扣分依据工厂和买家手册所述的四分制。本报告不声明已通过 ASTM D5430 符合性认证。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Still pictures have no length, so there is no map and no grade.</source>
<translation>静态图片没有长度，因此没有分布图，也不评级。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Not inspected: %1, named below.</source>
<translation>未检验：%1，见下文。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 in %2</source>
<translation>%2中有 %1</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Rolls that fail on their own: %1 of %2. The lot is judged by its average.</source>
<translation>单卷不合格：%2 卷中有 %1 卷。整批按平均值判定。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Its rolls were graded by different rules. The lot's limit is that of its last roll.</source>
<translation>各布卷按不同的规则评级。整批的限值取自最后一卷。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Lot</source>
<translation>批号</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>First roll</source>
<translation>首卷</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Last roll</source>
<translation>末卷</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>As of</source>
<translation>数据截至</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Pictures</source>
<translation>图片</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source> by the rules</source>
<translation>（按规则）</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Width</source>
<translation>幅宽</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Averaged</source>
<translation>计入平均</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 of %2: the area of the others is unknown</source>
<translation>%2 卷中的 %1 卷：其余面积未知</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Every picture was inspected.</source>
<translation>所有图片均已检验。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Where</source>
<translation>位置</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>No gap was recorded along the roll.</source>
<translation>整卷没有漏检段记录。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Scope</source>
<translation>检验范围</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Grading</source>
<translation>评级</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1: %2, against a limit of %3.</source>
<translation>共扣 %1：%2，限值为 %3。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>Provisional: %1 of %2 not yet reviewed.</source>
<translation>暂定：%2中有 %1 个尚未复核。</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 mm (%2 in)</source>
<translation>%1 mm（%2 英寸）</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>not measured</source>
<translation>未测量</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 to %2</source>
<translation>%1 至 %2</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>at %1, length unknown</source>
<translation>位于 %1，长度未知</translation>
</message>
<message>
<location filename="../../app/reports/ticket.py" />
<source>Roll ticket: %1</source>
<translation>布卷标签：%1</translation>
</message>
<message>
<location filename="../../app/reports/ticket.py" />
<source>Some letters could not be printed as typed.</source>
<translation>部分字符无法按原样印出。</translation>
</message>
<message>
<location filename="../../app/reports/ticket.py" />
<source>SIMULATED: not a real roll</source>
<translation>模拟：不是真实布卷</translation>
</message>
<message>
<location filename="../../app/reports/ticket.py" />
<source>Four-point system. Shade, bow and skew not checked.</source>
<translation>四分制。未检查色差、纬弧和纬斜。</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>thresholds (the config's own were used)</source>
<translation>阈值（使用配置中的值）</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>defects (none rejected, reclassified or added)</source>
<translation>疵点（没有排除、改类或添加）</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>details and rules</source>
<translation>基本信息和规则</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Model and thresholds</source>
<translation>模型和阈值</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Unchanged</source>
<translation>未更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Rejected, reclassified and added</source>
<translation>排除、改类和添加</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Change</source>
<translation>更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>By</source>
<translation>操作人</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>When</source>
<translation>何时</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Changes to details and rules</source>
<translation>基本信息和规则的更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Changed</source>
<translation>已更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Changed at frame %1</source>
<translation>在第 %1 帧更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1: %2</source>
<translation>%1：%2</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Differs from the config</source>
<translation>与配置不同</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Changes to thresholds</source>
<translation>阈值的更改</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Resolution</source>
<translation>分辨率</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1 mm per pixel</source>
<translation>每像素 %1 毫米</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Grading rules</source>
<translation>评级规则</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Not applied: no size is known.</source>
<translation>未应用：尺寸未知。</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Limit for a roll</source>
<translation>单卷限值</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Limit for a lot</source>
<translation>整批限值</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Holes</source>
<translation>破洞</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Least usable width</source>
<translation>最小有效幅宽</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Not scored</source>
<translation>不扣分</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>1 to 4 by length, and at most 4 in one %1</source>
<translation>按长度扣 1 至 4 分，每%1最多 4 分</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>always 4 points (%1)</source>
<translation>一律扣 4 分（%1）</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>2 points if small, else 4 (%1)</source>
<translation>小洞扣 2 分，其余扣 4 分（%1）</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1 mm at each edge</source>
<translation>两侧布边各 %1 毫米</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1: rejected</source>
<translation>%1：已排除</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>added by a person</source>
<translation>人工添加</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>reclassified as %1</source>
<translation>改为%1</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1 (%2) on %3</source>
<translation>%L1（%2），运行于 %3</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Thresholds</source>
<translation>阈值</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>Smallest defect</source>
<translation>最小疵点</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>no lower limit</source>
<translation>无下限</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>From</source>
<translation>起始日期</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>To</source>
<translation>截止日期</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>Search</source>
<translation>搜索</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>No such piece is on record. History shows the pieces under Pieces.</source>
<translation>记录中没有这样的工件。工件列在“历史”页的“工件”下。</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>Run</source>
<translation>检验编号</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>the inspection broke off</source>
<translation>检验中断</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>no pass covered it</source>
<translation>没有任何一遍检验覆盖这一段</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>something stood still in the view</source>
<translation>视野中曾有静止不动的物体</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its length is unknown: mm per pixel is not set</source>
<translation>长度未知：尚未设置每像素毫米数</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its length is unknown: the cloth was not seen to move</source>
<translation>长度未知：未见布面运动</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its width is unknown: the camera did not see both edges, and the rules give no cloth width</source>
<translation>幅宽未知：相机没有看到两侧布边，规则中也没有给出幅宽</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its length is an estimate: the length of a gap is unknown</source>
<translation>其长度为估计值：有一段未检区域的长度未知</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its least width was not checked: the camera did not see both edges</source>
<translation>未检查其最小幅宽：相机没有看到两侧布边</translation>
</message>
<message>
<location filename="../../app/roll/course.py" />
<source>the cloth's motion could not be measured</source>
<translation>无法测量布面运动</translation>
</message>
<message>
<location filename="../../app/roll/course.py" />
<source>inspection was paused, or slower than the camera</source>
<translation>检验被暂停，或跟不上相机</translation>
</message>
<message>
<location filename="../../app/roll/course.py" />
<source>some of the camera's pictures did not arrive</source>
<translation>相机的部分图像没有送达</translation>
</message>
<message>
<location filename="../../app/roll/course.py" />
<source>partly measured</source>
<translation>partly measured</translation>
</message>
<message>
<location filename="../../app/roll/regions.py" />
<source>the picture stands still, though the encoder says that the line runs. Check the camera and the wheel</source>
<translation>编码器显示机器在运行，画面却静止不动。请检查相机和计米轮</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>An NVIDIA card stands idle: ONNX files run on the CPU.</source>
<translation>有一张 NVIDIA 显卡闲置：ONNX 文件在 CPU 上运行。</translation>
</message>
<message>
<location filename="../../app/simulator/demo.py" />
<source>Demo roll (simulated cloth)</source>
<translation>演示布卷（模拟布面）</translation>
</message>
<message>
<location filename="../../app/simulator/demo.py" />
<source>Demo pieces (simulated seams)</source>
<translation>演示工件（模拟缝口）</translation>
</message>
<message>
<location filename="../../app/sources/addresses.py" />
<source>its password is not on this PC. Type its address and its password again</source>
<translation>本机上没有它的密码。请重新输入地址和密码</translation>
</message>
<message>
<location filename="../../app/sources/cameras.py" />
<source>the station's cameras</source>
<translation>本工位的相机</translation>
</message>
<message>
<location filename="../../app/sources/cameras.py" />
<source>none are set up. Set them up in the window, on the Line page</source>
<translation>尚未设置相机。请在窗口的“产线”页中设置</translation>
</message>
<message>
<location filename="../../app/sources/cameras.py" />
<source>that is not a camera. Choose one with the window's Camera button</source>
<translation>这不是相机。请用窗口中的“相机”按钮选择</translation>
</message>
<message>
<location filename="../../app/sources/cameras.py" />
<source>a line-scan camera's picture cannot be turned. Set its turn to 0</source>
<translation>线阵相机的画面不能旋转。请把旋转设为 0</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>the folder holds no pictures or videos, or cannot be opened</source>
<translation>文件夹中没有图片或视频，或无法打开</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>there is no such file</source>
<translation>没有这个文件</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>before it</source>
<translation>before it</translation>
</message>
<message>
<location filename="../../app/sources/exposure.py" />
<source>it is almost black. Check the light, and that the lens is not covered</source>
<translation>画面几乎全黑。请检查光源，以及镜头是否被遮挡</translation>
</message>
<message>
<location filename="../../app/sources/exposure.py" />
<source>it is blown out to white. Lower the exposure or the light</source>
<translation>画面过曝发白。请降低曝光或光源亮度</translation>
</message>
<message>
<location filename="../../app/sources/exposure.py" />
<source>it shows no texture at all. Check the focus, and that the lens is not covered</source>
<translation>画面完全没有纹理。请检查对焦，以及镜头是否被遮挡</translation>
</message>
<message>
<location filename="../../app/sources/exposure.py" />
<source>it shows nothing but sensor noise. Check that there is cloth under the camera</source>
<translation>画面中只有传感器噪声。请确认相机下有布料</translation>
</message>
<message>
<location filename="../../app/sources/feed.py" />
<source>the camera sends no pictures. Check its cable and its power</source>
<translation>相机没有图像。请检查连接线和电源</translation>
</message>
<message>
<location filename="../../app/sources/feed.py" />
<source>the camera is frozen: it repeats the very same picture. Switch it off and on</source>
<translation>相机卡住了：一直重复同一幅图像。请关闭后重新打开</translation>
</message>
<message>
<location filename="../../app/sources/files.py" />
<source>System Volume Information</source>
<translation>System Volume Information</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>its data arrives incomplete. Check its cable and the packet size</source>
<translation>其数据不完整。请检查线缆和数据包大小</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>another program is using the camera</source>
<translation>另一个程序正在使用相机</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>its exposure cannot be set. Leave it to the camera</source>
<translation>无法设置曝光。请留给相机自行决定</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>GenICam cameras need an extra, on Python 3.14: pip install 'loomsight[genicam]'</source>
<translation>GenICam 相机需要附加组件，且须用 Python 3.14：pip install 'loomsight[genicam]'</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>no GenICam driver is installed. Install the camera maker's, or name its .cti file</source>
<translation>未安装 GenICam 驱动。请安装相机厂商的驱动，或指定其 .cti 文件</translation>
</message>
<message>
<location filename="../../app/sources/live.py" />
<source>it was stopped before it sent a picture</source>
<translation>还没有送出图像就被停止了</translation>
</message>
<message>
<location filename="../../app/sources/mosaic.py" />
<source>line-scan cameras cannot stand side by side. Use one that spans the width</source>
<translation>线阵相机不能并排使用。请用一台覆盖整个幅宽的相机</translation>
</message>
<message>
<location filename="../../app/sources/mosaic.py" />
<source>one of the cameras failed as they started. Check their cables, and start again</source>
<translation>有一台相机在启动时出错。请检查连接线后重新开始</translation>
</message>
<message>
<location filename="../../app/sources/mosaic.py" />
<source>the overlaps and shifts do not fit the cameras' pictures. Measure them again</source>
<translation>重叠和偏移与相机的画面不符。请重新测量</translation>
</message>
<message>
<location filename="../../app/sources/pictures.py" />
<source>the file is empty</source>
<translation>文件为空</translation>
</message>
<message>
<location filename="../../app/sources/pictures.py" />
<source>it is a video where one picture is expected</source>
<translation>此处需要一张图片，而它是视频</translation>
</message>
<message>
<location filename="../../app/sources/pictures.py" />
<source>it is not a picture, or its header is damaged</source>
<translation>不是图片，或文件头已损坏</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The top is darker than the rest. Move a lamp that way, or further from the cloth.</source>
<translation>上方比其他部分暗。请把灯往那边移，或离布面远一些。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The bottom is darker than the rest. Move a lamp that way, or further from the cloth.</source>
<translation>下方比其他部分暗。请把灯往那边移，或离布面远一些。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The left is darker than the rest. Move a lamp that way, or further from the cloth.</source>
<translation>左侧比其他部分暗。请把灯往那边移，或离布面远一些。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The right is darker than the rest. Move a lamp that way, or further from the cloth.</source>
<translation>右侧比其他部分暗。请把灯往那边移，或离布面远一些。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The middle and the rim are not equally bright. Use a longer lamp, or close the aperture a little.</source>
<translation>中间和四周亮度不一。请换用更长的灯，或把光圈收小一点。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>No threads can be seen. Lay cloth under the camera, and turn the focus ring.</source>
<translation>看不到纱线。请把布放到相机下，再转动对焦环。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>It was sharper before. Turn the focus ring until the bar is full.</source>
<translation>刚才更清晰。请转动对焦环，直到指示条变满。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>Turn the focus ring both ways, and stop where the bar is full.</source>
<translation>请来回转动对焦环，在指示条最满处停下。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>As sharp as it has been. Lock the focus ring.</source>
<translation>已达到目前最清晰的程度。请锁紧对焦环。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>Too dark. Add light, open the aperture, or lengthen the exposure.</source>
<translation>太暗。请加强照明、开大光圈或延长曝光。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>Too bright. Shorten the exposure, or close the aperture.</source>
<translation>太亮。请缩短曝光或收小光圈。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>Glare hides part of the cloth. Tilt the lamp, or shorten the exposure.</source>
<translation>反光遮住了部分布面。请调整灯的角度，或缩短曝光。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>Neither too dark nor too bright.</source>
<translation>明暗合适。</translation>
</message>
<message>
<location filename="../../app/sources/quality.py" />
<source>The light is even.</source>
<translation>光照均匀。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>One camera stands twice among the station's cameras. Name each of them once.</source>
<translation>同一台相机在工位中出现了两次。每台只能列一次。</translation>
</message>
<message>
<location filename="../../app/sources/usb.py" />
<source>the camera is absent, or another program is using it</source>
<translation>相机未连接，或正被另一个程序使用</translation>
</message>
<message>
<location filename="../../app/sources/usb.py" />
<source>the camera sends no pictures. Check its cable, and that no other program is using it</source>
<translation>相机没有图像。请检查连接线，以及是否有别的程序在使用它</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>the video is damaged</source>
<translation>视频已损坏</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>none of its frames can be decoded</source>
<translation>没有一帧能解码</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>it refuses the user name or the password</source>
<translation>用户名或密码被拒绝</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>it holds no video</source>
<translation>其中没有视频</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>the stream ended</source>
<translation>视频流已结束</translation>
</message>
<message>
<location filename="../../app/sources/watching.py" />
<source>the run was stopped</source>
<translation>检验已停止</translation>
</message>
<message>
<location filename="../../app/sources/watching.py" />
<source>there is no such folder</source>
<translation>没有这个文件夹</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>The frame pitch needs the direction in which the fabric moves in the image: up, down, left or right. Set it under Station, or with --direction.</source>
<translation>设置帧间距时还需给出布料在图像中的运动方向：up、down、left 或 right。请在“工位”中设置，或使用 --direction。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>The direction needs a frame pitch, or a camera on a line with an encoder. Set the pitch under Station, or with --frame-pitch-mm.</source>
<translation>设置方向时还需给出帧间距，或使用带编码器的生产线上的相机。请在“工位”中设置帧间距，或使用 --frame-pitch-mm。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>Triggered frames need mm per pixel. Calibrate under Station, or give --mm-per-pixel.</source>
<translation>触发拍摄的帧需要每像素毫米数。请在“工位”中标定，或给出 --mm-per-pixel。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>width, height</source>
<translation>宽, 高</translation>
</message>
<message>
<location filename="../../app/teach/detector.py" />
<source>This does not look like the cloth that was taught. Load its config, or teach it.</source>
<translation>这不像示教过的那种布。请加载它的配置，或重新示教。</translation>
</message>
<message>
<location filename="../../app/teach/detector.py" />
<source>An earlier picture of this run did not look like the cloth that was taught.</source>
<translation>本次运行中先前有图片看起来不像已示教的布。</translation>
</message>
<message>
<location filename="../../app/teach/job.py" />
<source>Teaching was cancelled.</source>
<translation>示教已取消。</translation>
</message>
<message>
<location filename="../../app/teach/job.py" />
<source>it was stopped first</source>
<translation>还没开始就被停止了</translation>
</message>
<message>
<location filename="../../app/teach/storage.py" />
<source>its checksum differs</source>
<translation>校验和不一致</translation>
</message>
<message>
<location filename="../../app/tracking/frozen_video.py" />
<source>the picture is frozen</source>
<translation>画面已冻结</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the frame pitch is longer than the view</source>
<translation>帧间距大于视野长度</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>a trigger was missed, or its frame was lost</source>
<translation>漏了一次触发，或该帧已丢失</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the camera repeated a frame</source>
<translation>相机重复发送了同一帧</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the sequence of frames was interrupted</source>
<translation>帧序列中断</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the encoder gave no distance between two frames</source>
<translation>编码器未给出两帧之间的距离</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the line runs, but the camera sends no frames. Check its trigger</source>
<translation>生产线在运行，但相机没有发送图像。请检查其触发信号</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_tracker.py" />
<source>something stands still in the view. Clean the lens</source>
<translation>视野中有静止不动的物体。请清洁镜头</translation>
</message>
<message>
<location filename="../../app/tracking/visibility.py" />
<source>the picture is blurred. Check the focus and the exposure time</source>
<translation>画面模糊。请检查对焦和曝光时间</translation>
</message>
<message>
<location filename="../../app/tracking/visibility.py" />
<source>part of the cloth is hidden or unlit. Check the lamps, and clear the view</source>
<translation>部分布料被遮挡或没有光照。请检查光源，并清除视野中的遮挡物</translation>
</message>
<message>
<location filename="../../app/training/adoption.py" />
<source>model adopted</source>
<translation>已采用模型</translation>
</message>
<message>
<location filename="../../app/training/adoption.py" />
<source>The model in use was not adopted here, so there is none to go back to.</source>
<translation>当前模型不是在这里采用的，因此没有可回退的模型。</translation>
</message>
<message>
<location filename="../../app/training/adoption.py" />
<source>model rolled back</source>
<translation>已回退模型</translation>
</message>
<message>
<location filename="../../app/training/collection.py" />
<source>Review has nothing new to learn from (demo rolls do not count).</source>
<translation>“复核”中没有新的可学内容（演示布卷不算）。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Not tried on good cloth, where it may raise false alarms.</source>
<translation>未在良品布上测试，可能会误报。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>The comparison was stopped.</source>
<translation>比较已停止。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Faults found</source>
<translation>检出的疵点</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Faults rightly named</source>
<translation>类别正确的疵点</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>False alarms</source>
<translation>误报</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Good pictures alarmed</source>
<translation>被误报的良品图片</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Score (mAP50)</source>
<translation>得分（mAP50）</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>The labels of images/x/a.jpg belong in labels/x/a.txt.</source>
<translation>images/x/a.jpg 的标注应放在 labels/x/a.txt。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>train or val</source>
<translation>训练集或验证集</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>The set was split afresh, as its earlier split left train or val without faults.</source>
<translation>数据集已重新划分，因为原先的划分使训练集或验证集中没有疵点。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>The set had no val part, so it was split, with pictures of one fault kept together.</source>
<translation>数据集没有验证集，因此已自动划分，同一疵点的图片放在一起。</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>No examples to learn from</source>
<translation>没有可供学习的样本</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>Not in val, so not judged</source>
<translation>验证集中没有，因此未评估</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>No picture shows only good cloth. Add some, so that false alarms can be counted.</source>
<translation>没有纯良品布的图片。请添加一些，以便统计误报。</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>it is not COCO's form</source>
<translation>不是 COCO 格式</translation>
</message>
<message>
<location filename="../../app/training/importers/voc.py" />
<source>Pascal VOC</source>
<translation>Pascal VOC</translation>
</message>
<message>
<location filename="../../app/training/job.py" />
<source>Training ran out of memory. Its finished epochs are kept: close other programs and resume, or resume with a smaller --batch.</source>
<translation>训练时内存不足。已完成的轮次会保留：请关闭其他程序后继续，或用更小的 --batch 继续。</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>expected numbers only: class x y width height</source>
<translation>应只有数字：类别 x y 宽 高</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>expected a class and then x y width height, or the x y pairs of a polygon</source>
<translation>应先写类别，再写 x y 宽 高，或多边形的各对 x y</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>these look like pixels; divide x and width by the picture's width, y and height by its height</source>
<translation>这些数看起来是像素；请把 x 和宽除以图片宽度，y 和高除以图片高度</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>the width and the height must be above 0</source>
<translation>宽和高必须大于 0</translation>
</message>
<message>
<location filename="../../app/training/learner.py" />
<source>The last good checkpoint is kept. If resuming it fails again, start anew with another --seed.</source>
<translation>最后一个正常的检查点已保留。如果继续训练仍失败，请换一个 --seed 重新开始。</translation>
</message>
<message>
<location filename="../../app/training/packing.py" />
<source>Making the CPU graph.</source>
<translation>正在生成 CPU 计算图。</translation>
</message>
<message>
<location filename="../../app/training/packing.py" />
<source>No time is left for int8, so the CPU graph stays in float, which is slower. --resume makes it.</source>
<translation>没有时间做 int8 量化，CPU 计算图保持浮点，速度较慢。用 --resume 可以补做。</translation>
</message>
<message>
<location filename="../../app/training/packing.py" />
<source>int8 loses too much, so the CPU graph stays in float.</source>
<translation>int8 的精度损失过大，CPU 计算图保持浮点。</translation>
</message>
<message>
<location filename="../../app/training/process.py" />
<source>Training was ended from outside, perhaps for lack of memory. Close other programs, then Resume.</source>
<translation>训练被外部终止，可能是内存不足。请关闭其他程序，然后按“继续”。</translation>
</message>
<message>
<location filename="../../app/training/screening_job.py" />
<source>Training the screening networks.</source>
<translation>正在训练筛查网络。</translation>
</message>
<message>
<location filename="../../app/training/shelves.py" />
<source>it is not a picture</source>
<translation>不是图片</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>A teacher must know the same classes, and have the same anchor-free head, as its student.</source>
<translation>教师模型必须与学生模型有相同的类别和相同的无锚框检测头。</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>The model that --from names</source>
<translation>--from 指定的模型</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>--attention and --focal-loss go with --model yolov8n, yolov8s, fpca-n or fpca-s.</source>
<translation>--attention 和 --focal-loss 只能与 --model yolov8n、yolov8s、fpca-n 或 fpca-s 一起使用。</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>The ImageNet trunk could not be downloaded from huggingface.co.</source>
<translation>无法从 huggingface.co 下载 ImageNet 主干。</translation>
</message>
<message>
<location filename="../../app/training/trainer.py" />
<source>The anchors did not suit the labels, and were fitted to them.</source>
<translation>锚框与标注不匹配，已按标注重新拟合。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>a key cannot be a list or a mapping</source>
<translation>键不能是列表或映射</translation>
</message>
<message>
<location filename="../../app/upkeep/backup.py" />
<source>it is empty</source>
<translation>文件为空</translation>
</message>
<message>
<location filename="../../app/upkeep/doctor.py" />
<source>Station file</source>
<translation>工位文件</translation>
</message>
<message>
<location filename="../../app/upkeep/doctor.py" />
<source>Plant record</source>
<translation>工厂记录</translation>
</message>
<message>
<location filename="../../app/upkeep/doctor.py" />
<source>The log has the details.</source>
<translation>详情见日志。</translation>
</message>
<message>
<location filename="../../app/upkeep/launchers.py" />
<source>Finds faults in cloth</source>
<translation>Finds faults in cloth</translation>
</message>
<message>
<location filename="../../app/upkeep/launchers.py" />
<source>[Desktop Entry]</source>
<translation>[Desktop Entry]</translation>
</message>
<message>
<location filename="../../app/upkeep/launchers.py" />
<source>Start Menu</source>
<translation>Start Menu</translation>
</message>
<message>
<location filename="../../app/upkeep/launchers.py" />
<source>Shortcuts are made on Linux and Windows only.</source>
<translation>只能在 Linux 和 Windows 上创建快捷方式。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>Check it under Line, Cameras.</source>
<translation>请在“产线”页的“相机”中检查。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>Calibrate it under Station, or its rolls get no length and no grade.</source>
<translation>请在“工位”中标定，否则布卷没有长度，也无法评级。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Install Loomsight again.</source>
<translation>请重新安装 Loomsight。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Install Loomsight again, with the extras `plant` and `genicam` if the station file uses them.</source>
<translation>请重新安装 Loomsight；如果工位文件用到 `plant` 和 `genicam` 附加组件，请一并安装。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Uninstall opencv-python, then install opencv-python-headless again.</source>
<translation>请卸载 opencv-python，再重新安装 opencv-python-headless。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>opencv-python brings a Qt plug-in that keeps the window from opening.</source>
<translation>opencv-python 自带的 Qt 插件会使窗口无法打开。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Those for training and for a GPU are left out.</source>
<translation>未包含用于训练和 GPU 的程序库。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>The system has the libraries that Qt needs.</source>
<translation>系统已具备 Qt 所需的程序库。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>On Debian and Ubuntu: sudo apt install fonts-dejavu-core fonts-wqy-microhei</source>
<translation>在 Debian 和 Ubuntu 上：sudo apt install fonts-dejavu-core fonts-wqy-microhei</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>No font was found for the window and the reports.</source>
<translation>没有找到可用于窗口和报告的字体。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>No font has Chinese letters.</source>
<translation>没有包含汉字的字体。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Install WenQuanYi Micro Hei or Microsoft YaHei.</source>
<translation>请安装文泉驿微米黑或微软雅黑。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>There are fonts for Latin and Chinese letters.</source>
<translation>已有拉丁字母和汉字的字体。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>It gives the right results. A processor with VNNI would be quicker.</source>
<translation>结果是正确的。支持 VNNI 的处理器会更快。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>That is slow for a camera. Close other programs, or use a smaller model or a quicker PC.</source>
<translation>这对相机来说太慢。请关闭其他程序，或换用更小的模型、更快的电脑。</translation>
</message>
<message>
<location filename="../../app/upkeep/probing.py" />
<source>it sent no picture</source>
<translation>它没有送出图像</translation>
</message>
<message>
<location filename="../../app/upkeep/requirements.py" />
<source>Training, export and the GPU need torch, and this installation has none. Install a bundle that was built with --training.</source>
<translation>训练、导出和 GPU 都需要 torch，而本机没有安装。请安装用 --training 构建的安装包。</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>An inspection is running on this PC. Stop it, and the service too, then restore.</source>
<translation>本机正在检验。请先停止检验和后台服务，再恢复。</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>it is no backup file</source>
<translation>不是备份文件</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>its files are not those that were backed up</source>
<translation>其中的文件与备份时不一致</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>it is no Loomsight backup</source>
<translation>不是 Loomsight 的备份</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>a newer Loomsight wrote it. Update this one</source>
<translation>它由更新版本的 Loomsight 写入。请升级</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Free some space, or set a disk budget.</source>
<translation>请腾出空间，或设置磁盘限额。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Nothing has been inspected yet.</source>
<translation>还没有检验过任何东西。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Set the clock, and check its battery.</source>
<translation>请校准时钟，并检查其电池。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Open the window once, which moves it to the secrets file.</source>
<translation>请打开一次窗口，密码就会移入密码文件。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>A camera's password stands in the station file.</source>
<translation>工位文件中写有相机的密码。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>None is stored.</source>
<translation>没有保存密码。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Give it the mode 600 with chmod.</source>
<translation>请用 chmod 把权限设为 600。</translation>
</message>
<message>
<location filename="../../ui/alarm_bar.py" />
<source>A stop is on its way to the machine.</source>
<translation>正在向机器发送停机信号。</translation>
</message>
<message>
<location filename="../../ui/alarm_bar.py" />
<source>The machine was told to stop.</source>
<translation>已通知机器停机。</translation>
</message>
<message>
<location filename="../../ui/alarm_bar.py" />
<source>Acknowledge</source>
<translation>确认报警</translation>
</message>
<message>
<location filename="../../ui/alarm_bar.py" />
<source>Other alarms that wait: %1.</source>
<translation>另有 %1 条报警待确认。</translation>
</message>
<message>
<location filename="../../ui/application.py" />
<source>the window</source>
<translation>the window</translation>
</message>
<message>
<location filename="../../ui/application.py" />
<source>Loomsight</source>
<translation>Loomsight</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>Camera</source>
<translation>相机</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>Inspect each picture that another program saves there</source>
<translation>检验其他程序保存到该文件夹的每一张图片</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>Watch a folder…</source>
<translation>监视文件夹…</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>A USB or GenICam camera, or a stream's rtsp:// or http:// address</source>
<translation>USB 或 GenICam 相机，或视频流的 rtsp:// 或 http:// 地址</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>Exposure, focus and cameras side by side are set up on the Line page.</source>
<translation>曝光、对焦和并排相机在“产线”页设置。</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>Watch a folder</source>
<translation>监视文件夹</translation>
</message>
<message>
<location filename="../../ui/camera_dialog.py" />
<source>That is not a camera. Choose one, or type a number or an rtsp:// or http:// address.</source>
<translation>这不是相机。请选择一台，或输入编号、rtsp:// 或 http:// 地址。</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Configs</source>
<translation>配置文件</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Load a config</source>
<translation>加载配置</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Save the config</source>
<translation>保存配置</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Save results in</source>
<translation>结果保存到</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Videos</source>
<translation>视频</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>Inspect a folder</source>
<translation>检验文件夹</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>use another camera</source>
<translation>换用其他相机</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>set up the station</source>
<translation>设置工位</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>change the rules</source>
<translation>更改规则</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>teach a cloth</source>
<translation>示教新布种</translation>
</message>
<message>
<location filename="../../ui/choosers.py" />
<source>All files</source>
<translation>所有文件</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>load another config</source>
<translation>加载其他配置</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>change the model</source>
<translation>更换模型</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>choose another source</source>
<translation>选择其他来源</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>Only a roll from a camera or a video can be inspected further.</source>
<translation>只有来自相机或视频的布卷才能补验。</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>go on with that roll</source>
<translation>继续检验该布卷</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>That roll was begun with another model. Load its config with Cfg.</source>
<translation>该布卷是用另一个模型开始检验的。请用“配置”加载它的配置。</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Most points for a roll</source>
<translation>单卷最高扣分</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>40 per 100 yd²</source>
<translation>40 per 100 yd²</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Most points for a lot</source>
<translation>整批最高扣分</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>as for a roll</source>
<translation>与单卷相同</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Cloth width (mm, cm or in)</source>
<translation>幅宽（mm、cm 或 in）</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>if the camera misses an edge</source>
<translation>相机看不到布边时填写</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Least width (mm, cm or in)</source>
<translation>最小幅宽（mm、cm 或 in）</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Unscored edge (mm, cm or in)</source>
<translation>不扣分的布边（mm、cm 或 in）</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Roll details</source>
<translation>布卷信息</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Which of this model's classes are holes? A hole takes more points. Tick none if none is.</source>
<translation>此模型的哪些类别是破洞？破洞扣分更多。如果都不是，请不要勾选。</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Scored as holes</source>
<translation>按破洞扣分</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Locked: the sliders stand still</source>
<translation>锁定：滑块不能移动</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Smallest defect (mm, cm or in)</source>
<translation>最小疵点（mm、cm 或 in）</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Every hole takes 4 points</source>
<translation>破洞一律扣 4 分</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>At most 4 points in a</source>
<translation>最多扣 4 分的长度单位</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Small holes</source>
<translation>小破洞</translation>
</message>
<message>
<location filename="../../ui/forms.py" />
<source>Tick at least one class that is scored as holes.</source>
<translation>请至少勾选一个按破洞扣分的类别。</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>Colour the result by the model's scores. While this is on, a run saves its heat maps</source>
<translation>按模型的置信度给结果着色。开启时，检验会保存热力图</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>Heat map</source>
<translation>热力图</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>Class of the heat map</source>
<translation>热力图的类别</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>Scores: blue is 0, green 0.25 and red 0.8</source>
<translation>置信度：蓝色为 0，绿色为 0.25，红色为 0.8</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>This model has no heat map</source>
<translation>此模型没有热力图</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>Making the heat map…</source>
<translation>正在生成热力图…</translation>
</message>
<message>
<location filename="../../ui/heat_bar.py" />
<source>All classes</source>
<translation>所有类别</translation>
</message>
<message>
<location filename="../../ui/history_page.py" />
<source>Defects by class, and their running share</source>
<translation>各类疵点及累计占比</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save files, camera defects</source>
<translation>文件全存，相机存疵点</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save every picture</source>
<translation>保存每张图片</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save pictures with defects</source>
<translation>保存有疵点的图片</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save results only</source>
<translation>只保存结果</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Open folder</source>
<translation>打开文件夹</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save a config with these thresholds and rules</source>
<translation>把这些阈值和规则保存为配置</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Save as…</source>
<translation>另存为…</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Reset</source>
<translation>重置</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Back to the config's values</source>
<translation>恢复为配置中的值</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Review what was just inspected</source>
<translation>复核刚才检验的内容</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Show the whole picture</source>
<translation>显示整幅图片</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Fit</source>
<translation>全图</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Latest defects</source>
<translation>最新疵点</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>The camera shows while it inspects</source>
<translation>检验时才显示相机画面</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Choose a source, or drop files</source>
<translation>请选择来源，或把文件拖到这里</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Inspecting…</source>
<translation>正在检验…</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Press Start Detection</source>
<translation>请按“开始检测”</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>A trial: this is not saved</source>
<translation>试调结果，不会保存</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>The view that you take shows here</source>
<translation>拍摄的视图显示在这里</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Live, not inspected   %1 × %2</source>
<translation>实时画面，未检验   %1 × %2</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Loading…</source>
<translation>正在加载…</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Load yaml failed; this one stays in use</source>
<translation>加载 yaml 失败，仍使用此配置</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Load yaml failed</source>
<translation>加载 yaml 失败</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>New rules: keep them with Save as</source>
<translation>规则已更改：请用“另存为”保存</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Load yaml success</source>
<translation>加载 yaml 成功</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>Thresholds: locked</source>
<translation>阈值：已锁定</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>The mill's own pictures, for the Train page. Every change is saved at once.</source>
<translation>本厂自己的图片，供“训练”页使用。每次更改都会立即保存。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>to label</source>
<translation>待标注</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>with faults</source>
<translation>有疵点</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>good cloth</source>
<translation>良品布</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Picture</source>
<translation>图片</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Label</source>
<translation>标注</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Add pictures</source>
<translation>添加图片</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Add a folder</source>
<translation>添加文件夹</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Take in what was confirmed, rejected or added in Review</source>
<translation>收入在“复核”中确认、排除或添加的内容</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>From Review</source>
<translation>从复核导入</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>New class  (C)</source>
<translation>新类别  (C)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Remove</source>
<translation>移除</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Take this picture out (Ctrl+Delete)</source>
<translation>移除这张图片（Ctrl+Delete）</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Previous</source>
<translation>上一个</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Next</source>
<translation>下一个</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Accept  (Enter)</source>
<translation>接受  (Enter)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Good cloth  (G)</source>
<translation>良品布  (G)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>New box  (D)</source>
<translation>新建框  (D)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Delete box  (X)</source>
<translation>删除框  (X)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Undo  (Ctrl+Z)</source>
<translation>撤销  (Ctrl+Z)</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Adding pictures…</source>
<translation>正在添加图片…</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>New class</source>
<translation>新类别</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>What is this kind of fault called?</source>
<translation>这种疵点叫什么？</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Add a folder of pictures</source>
<translation>添加图片文件夹</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Collecting from Review…</source>
<translation>正在从“复核”收集…</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Not all could be added.</source>
<translation>部分图片未能添加。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Zoom</source>
<translation>缩放</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>The box, or the whole picture (Z)</source>
<translation>在标注框和整幅图片之间切换（Z）</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Add pictures of your cloth, drop them here, or take them from Review</source>
<translation>请添加布面图片、把图片拖到这里，或从“复核”导入</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>%1 Mend that file, or label the picture afresh.</source>
<translation>%1请修正该文件，或重新标注这张图片。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>There is no class yet. Press C to name one.</source>
<translation>还没有类别。按 C 新建一个。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Drag the box or its edges, or press a class. Arrows move it, Shift + arrows resize it.</source>
<translation>拖动标注框或它的边，或按一个类别。方向键移动，Shift + 方向键调整大小。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Drag to mark a fault as %1</source>
<translation>拖动鼠标，把疵点标为“%1”</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Dashed boxes are the model's: accept or correct them (N chooses one). %1.</source>
<translation>虚线框是模型的建议：请接受或修正（按 N 选择）。%1。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>%1, or press G if the cloth is good. Until then this is not training data.</source>
<translation>%1；如果是良品布，请按 G。在此之前它不算训练数据。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>%1. Click a box, or press N, to change it. Every fault in the picture needs a box.</source>
<translation>%1。点击标注框或按 N 可修改。图中每个疵点都要有标注框。</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>bad label</source>
<translation>标注有误</translation>
</message>
<message>
<location filename="../../ui/labelling/easel.py" />
<source>The picture cannot be shown: %1</source>
<translation>无法显示图片：%1</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Good</source>
<translation>良好</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Adjust</source>
<translation>需调整</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Try it</source>
<translation>请试调</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Show picture</source>
<translation>显示画面</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Focus</source>
<translation>对焦</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Exposure</source>
<translation>曝光</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Evenness of light</source>
<translation>光照均匀度</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Live picture</source>
<translation>实时画面</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Waiting for a picture…</source>
<translation>正在等待图像…</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Press Show picture, with cloth under the camera</source>
<translation>把布放到相机下，再按“显示画面”</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>Not inspected   %1 × %2</source>
<translation>未检验   %1 × %2</translation>
</message>
<message>
<location filename="../../ui/line/camera_view.py" />
<source>The calibration is for another size: measure it again under Station</source>
<translation>标定对应的是另一种分辨率：请在“工位”中重新测量</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Another camera, to the right</source>
<translation>在右侧再加一台相机</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Move up</source>
<translation>上移</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Further to the left</source>
<translation>向左移一位</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>As the camera has it</source>
<translation>沿用相机的设置</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Line scan</source>
<translation>线阵</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Stop the line, with cloth under both cameras</source>
<translation>请先停机，并让两台相机下都有布</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Measure</source>
<translation>测量</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>A .cti file from the camera's maker</source>
<translation>相机厂商提供的 .cti 文件</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Exposure, ms</source>
<translation>曝光（毫秒）</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Turn</source>
<translation>旋转</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Overlap, px</source>
<translation>重叠（像素）</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Shift, px</source>
<translation>偏移（像素）</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>GenICam driver</source>
<translation>GenICam 驱动</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Cameras, from left to right</source>
<translation>相机，从左到右</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>As installed</source>
<translation>使用已安装的</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>The GenICam driver</source>
<translation>GenICam 驱动</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>GenTL producers (*.cti)</source>
<translation>GenTL 驱动 (*.cti)</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Not saved yet.</source>
<translation>尚未保存。</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Press Show picture first, and wait for both cameras.</source>
<translation>请先按“显示画面”，等两台相机都有图像。</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>No overlap was found. Check the cameras' order and turn, and that cloth lies under both.</source>
<translation>没有找到重叠。请检查相机的顺序和旋转，以及两台相机下是否都有布。</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Saved. Start Detection uses these cameras.</source>
<translation>已保存。“开始检测”将使用这些相机。</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>set up the cameras</source>
<translation>设置相机</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>Check this PC</source>
<translation>检查本机</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>Libraries, model, disks, record, clock, cameras and plant connections</source>
<translation>程序库、模型、磁盘、记录、时钟、相机和工厂连接</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>Doctor</source>
<translation>自检</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>check this PC</source>
<translation>检查本机</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>Checking…</source>
<translation>正在检查…</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>Failures: %1. Warnings: %2.</source>
<translation>故障 %1 项，警告 %2 项。</translation>
</message>
<message>
<location filename="../../ui/line/doctor.py" />
<source>All is well.</source>
<translation>一切正常。</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>This station keeps its own record, and sends each change to the plant's database within a second or two. While the database is away, inspection goes on, and the station catches up afterwards.</source>
<translation>本工位有自己的记录，每次更改都会在一两秒内发送到工厂数据库。数据库连不上时检验照常进行，之后自动补传。</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Rolls, pieces, defects, reviews and alarms are sent. Pictures and videos stay here.</source>
<translation>发送的是布卷、工件、疵点、复核和报警。图片和视频留在本机。</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>History then offers the whole plant, or any one station. A roll is reviewed at the station that inspected it.</source>
<translation>之后可在“历史”页查看全厂或任一工位。布卷要在检验它的工位上复核。</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Every station needs a name of its own. The first one makes the tables in an empty database.</source>
<translation>每个工位都要有自己的名称。第一个工位会在空数据库中建表。</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Server</source>
<translation>服务器</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Database</source>
<translation>数据库</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>User</source>
<translation>用户</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>The plant's PostgreSQL database</source>
<translation>工厂的 PostgreSQL 数据库</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>This station</source>
<translation>本工位</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Its name in the plant</source>
<translation>在厂内的名称</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>How it works</source>
<translation>工作方式</translation>
</message>
<message>
<location filename="../../ui/line/plant_record.py" />
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>stays as saved</source>
<translation>保持已保存的</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>TLS, if a password leaves this PC</source>
<translation>密码发往其他电脑时使用 TLS</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>TLS, with a checked certificate</source>
<translation>TLS，并校验证书</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>None: plain text</source>
<translation>不加密：明文</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Password</source>
<translation>密码</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Encryption</source>
<translation>加密</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Certificate authority</source>
<translation>CA 证书</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>a PEM file; else the system's</source>
<translation>PEM 文件；默认用系统的</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>change the station's connections</source>
<translation>更改工位的连接</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Test</source>
<translation>测试</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Try what is typed here. Nothing is changed.</source>
<translation>测试这里填写的内容，不做任何更改。</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Save and use</source>
<translation>保存并使用</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Turn off</source>
<translation>停用</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Off</source>
<translation>未启用</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Not connected</source>
<translation>未连接</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Connected</source>
<translation>已连接</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Connecting…</source>
<translation>正在连接…</translation>
</message>
<message>
<location filename="../../ui/line/server_panel.py" />
<source>Testing…</source>
<translation>正在测试…</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A defect is found</source>
<translation>发现疵点</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A fault runs along the roll</source>
<translation>出现连续性疵点</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A fault repeats</source>
<translation>疵点重复出现</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Points gather</source>
<translation>扣分集中</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A piece needs rework</source>
<translation>工件需要返修</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A piece is rejected</source>
<translation>工件被判废</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Inspection fails</source>
<translation>无法检验</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>From a size of (mm)</source>
<translation>尺寸达到（毫米）</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>From a length of (m)</source>
<translation>长度达到（米）</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Times</source>
<translation>次数</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Within (m)</source>
<translation>范围（米）</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Then</source>
<translation>动作</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>No rules: nothing sounds, stops or marks</source>
<translation>没有规则：不会报警、停机或打标</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Signal rules</source>
<translation>信号规则</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Add…</source>
<translation>添加…</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Change…</source>
<translation>更改…</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Rules, in the config</source>
<translation>配置中的规则</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>any</source>
<translation>不限</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Tick what is to happen.</source>
<translation>请勾选要执行的动作。</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>The rule</source>
<translation>规则</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Classes (none is any)</source>
<translation>类别（不选即不限）</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>Signal rule</source>
<translation>信号规则</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A defect of %1 mm or more</source>
<translation>疵点达到 %1 毫米</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A fault runs for %1 m</source>
<translation>疵点连续 %1 米</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A fault in %1 pieces in a row</source>
<translation>连续 %1 件出现同种疵点</translation>
</message>
<message>
<location filename="../../ui/line/signal_rules.py" />
<source>A fault repeats %1 times within %2 m</source>
<translation>疵点在 %2 米内重复 %1 次</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>These signals protect cloth, not people. They are no safety function.</source>
<translation>这些信号保护的是布，不是人，不能用作安全功能。</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>The machine, by Modbus TCP</source>
<translation>机器（Modbus TCP）</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Broker</source>
<translation>服务器</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Topic</source>
<translation>主题</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Events, by MQTT</source>
<translation>事件（MQTT）</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Alarms sound</source>
<translation>报警时发声</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Videos and picture files drive the machine too</source>
<translation>视频和图片文件也可控制机器</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Hold to hear</source>
<translation>按住试听</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Inspection fails after this many seconds without a frame</source>
<translation>多少秒收不到图像即视为无法检验</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Signals</source>
<translation>信号</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Unit id</source>
<translation>从站号</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Heartbeat coil</source>
<translation>心跳线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Stop coil</source>
<translation>停机线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>none; the first is 0</source>
<translation>无；从 0 算起</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Marker coil</source>
<translation>打标线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Alarm coil</source>
<translation>报警线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Inspecting coil</source>
<translation>检验中线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Acknowledge coil</source>
<translation>确认线圈</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Stop pulse (ms)</source>
<translation>停机脉冲（毫秒）</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>none: it is held</source>
<translation>无：一直保持</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Marker pulse (ms)</source>
<translation>打标脉冲（毫秒）</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Marker downstream (mm)</source>
<translation>打标器下游距离（毫米）</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Encoder register</source>
<translation>编码器寄存器</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Pulses a metre</source>
<translation>每米脉冲数</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Kind of register</source>
<translation>寄存器类型</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Size of the counter</source>
<translation>计数器位数</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>Direction</source>
<translation>方向</translation>
</message>
<message>
<location filename="../../ui/line/signals.py" />
<source>It counts down</source>
<translation>递减计数</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Media may take</source>
<translation>图片和视频最多占用</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Keep free</source>
<translation>至少保留空间</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Fill the screen (F11 leaves it)</source>
<translation>全屏显示（按 F11 退出）</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Inspect with the station's camera at once</source>
<translation>立即用本工位的相机开始检验</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Open Loomsight when this user logs in</source>
<translation>此用户登录时打开 Loomsight</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>No limit</source>
<translation>不限</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Desktop shortcut</source>
<translation>桌面快捷方式</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Open the logs</source>
<translation>打开日志</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Apply</source>
<translation>应用</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Back up</source>
<translation>备份</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Restore</source>
<translation>恢复</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>At the start</source>
<translation>启动时</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>The window opens with the last config.</source>
<translation>窗口打开时加载上次的配置。</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Disk budget</source>
<translation>磁盘限额</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Beyond a limit, the oldest annotated pictures and video are deleted, and then the oldest close-ups. Records, results and reports always stay.</source>
<translation>超出限额时，先删除最旧的带框图片和视频，再删除最旧的疵点特写。记录、结果和报告始终保留。</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Backup</source>
<translation>备份</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>One file with the record, the station's settings, its configs, labelled pictures and trained models. Passwords and run folders are not in it.</source>
<translation>一个文件，内含记录、工位设置、配置、已标注的图片和训练出的模型。不含密码和检验结果文件夹。</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>change how the station starts</source>
<translation>更改工位的启动方式</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Pictures and video beyond these limits will be deleted for good, from now on. Go on?</source>
<translation>从现在起，超出限额的图片和视频将被永久删除。是否继续？</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>change the disk budget</source>
<translation>更改磁盘限额</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>The shortcut is made</source>
<translation>已创建快捷方式</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Save the backup in</source>
<translation>备份保存到</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Backing up…</source>
<translation>正在备份…</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Saved as %1</source>
<translation>已保存为 %1</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Stop the training first, then restore a backup.</source>
<translation>请先停止训练，再恢复备份。</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>restore a backup</source>
<translation>恢复备份</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Backups (*.zip)</source>
<translation>备份 (*.zip)</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>The record and the settings go back to that backup. The present ones are set aside. Go on?</source>
<translation>记录和设置将回到该备份的状态，现有内容会另行保存。是否继续？</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Restoring…</source>
<translation>正在恢复…</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>Restored. Close Loomsight and open it again. What was replaced is in %1</source>
<translation>已恢复。请关闭 Loomsight 再重新打开。被替换的内容在 %1</translation>
</message>
<message>
<location filename="../../ui/line_page.py" />
<source>Cameras</source>
<translation>相机</translation>
</message>
<message>
<location filename="../../ui/line_page.py" />
<source>Unattended</source>
<translation>无人值守</translation>
</message>
<message>
<location filename="../../ui/looks.py" />
<source>it holds no picture</source>
<translation>其中没有图像</translation>
</message>
<message>
<location filename="../../ui/pages.py" />
<source>Inspect</source>
<translation>验布</translation>
</message>
<message>
<location filename="../../ui/pages.py" />
<source>History</source>
<translation>历史</translation>
</message>
<message>
<location filename="../../ui/pages.py" />
<source>Train</source>
<translation>训练</translation>
</message>
<message>
<location filename="../../ui/pages.py" />
<source>Line</source>
<translation>产线</translation>
</message>
<message>
<location filename="../../ui/pages.py" />
<source>Opening…</source>
<translation>正在打开…</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Piece id (optional)</source>
<translation>工件号（可不填）</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>The next piece was repaired: it stays out of DHU and defective rate (%1)</source>
<translation>下一件是返修件：不计入 DHU 和不良率（%1）</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Inspect what the camera shows now (%1)</source>
<translation>检验相机当前的画面（%1）</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Take view</source>
<translation>拍摄视图</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Give up on this piece's other views. It does not pass (%1)</source>
<translation>放弃此工件的其余视图，它不会判为合格（%1）</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>End piece</source>
<translation>结束此件</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Re-checked</source>
<translation>是复检</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>New pieces</source>
<translation>是新件</translation>
</message>
<message>
<location filename="../../ui/piece_panels.py" />
<source>Take view %1 of %2</source>
<translation>拍摄视图 %1/%2</translation>
</message>
<message>
<location filename="../../ui/piece_work.py" />
<source>piece in hand</source>
<translation>piece in hand</translation>
</message>
<message>
<location filename="../../ui/records/add_form.py" />
<source>Add a defect</source>
<translation>添加疵点</translation>
</message>
<message>
<location filename="../../ui/records/add_form.py" />
<source>Starts at</source>
<translation>起始位置</translation>
</message>
<message>
<location filename="../../ui/records/add_form.py" />
<source>Length along the roll</source>
<translation>经向长度</translation>
</message>
<message>
<location filename="../../ui/records/add_form.py" />
<source>Width across it</source>
<translation>纬向宽度</translation>
</message>
<message>
<location filename="../../ui/records/charts.py" />
<source>Nothing to show</source>
<translation>暂无数据</translation>
</message>
<message>
<location filename="../../ui/records/charts.py" />
<source>others</source>
<translation>其他</translation>
</message>
<message>
<location filename="../../ui/records/defect_lists.py" />
<source>to review</source>
<translation>待复核</translation>
</message>
<message>
<location filename="../../ui/records/defect_lists.py" />
<source>seen before</source>
<translation>已见过</translation>
</message>
<message>
<location filename="../../ui/records/defect_lists.py" />
<source>No defects</source>
<translation>无疵点</translation>
</message>
<message>
<location filename="../../ui/records/defect_lists.py" />
<source>%1 of %2 to review</source>
<translation>待复核 %1 / %2</translation>
</message>
<message>
<location filename="../../ui/records/defect_lists.py" />
<source>All reviewed</source>
<translation>已全部复核</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>No picture was saved of this defect</source>
<translation>此疵点没有保存图片</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>%1, rejected</source>
<translation>%1，已排除</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>The picture is gone:
%1</source>
<translation>图片已丢失：
%1</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>This view was not saved</source>
<translation>此视图没有保存</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>The picture is gone: page %1 of
%2</source>
<translation>图片已丢失：以下文件的第 %1 页
%2</translation>
</message>
<message>
<location filename="../../ui/records/evidence.py" />
<source>The picture cannot be shown: %1
%2</source>
<translation>无法显示图片：%1
%2</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Any time</source>
<translation>不限时间</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Today</source>
<translation>今天</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Last 7 days</source>
<translation>最近 7 天</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Last 30 days</source>
<translation>最近 30 天</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Last 365 days</source>
<translation>最近 365 天</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>From … to …</source>
<translation>指定日期…</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Any verdict</source>
<translation>不限判定</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Any class</source>
<translation>不限类别</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Whole plant</source>
<translation>全厂</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Period</source>
<translation>时间段</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Station</source>
<translation>工位</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Clear</source>
<translation>清除</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Style, line, shift or operator</source>
<translation>款号、产线、班次或操作员</translation>
</message>
<message>
<location filename="../../ui/records/filters.py" />
<source>Roll id, article, lot, loom, shift or operator</source>
<translation>卷号、品种、批号、织机、班次或操作员</translation>
</message>
<message>
<location filename="../../ui/records/heading.py" />
<source>limit %1</source>
<translation>限值 %1</translation>
</message>
<message>
<location filename="../../ui/records/heading.py" />
<source> (And %1 more.)</source>
<translation>（另有 %1 条。）</translation>
</message>
<message>
<location filename="../../ui/records/pager.py" />
<source>Newer %1</source>
<translation>较新的%1</translation>
</message>
<message>
<location filename="../../ui/records/pager.py" />
<source>Older %1</source>
<translation>较早的%1</translation>
</message>
<message>
<location filename="../../ui/records/pager.py" />
<source>%1–%2 of %3</source>
<translation>%1–%2，共 %3</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Batches of pieces</source>
<translation>工件批次</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Details…</source>
<translation>信息…</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Correct what was typed</source>
<translation>更正填写的内容</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Of all the pieces that this search found</source>
<translation>包含本次搜索到的所有工件</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Report…</source>
<translation>报告…</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>No piece matches</source>
<translation>没有符合条件的工件</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Inspected pieces appear here. Demo runs do not.</source>
<translation>检验过的工件显示在这里，演示除外。</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>correct a batch's details</source>
<translation>更正批次信息</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>Batch details</source>
<translation>批次信息</translation>
</message>
<message>
<location filename="../../ui/records/piece_history.py" />
<source>By %1, the highest DHU first</source>
<translation>按%1，DHU 最高的在前</translation>
</message>
<message>
<location filename="../../ui/records/reporting.py" />
<source>Save the report in</source>
<translation>报告保存到</translation>
</message>
<message>
<location filename="../../ui/records/reviewer.py" />
<source>add a defect</source>
<translation>添加疵点</translation>
</message>
<message>
<location filename="../../ui/records/reviewer.py" />
<source>reject a defect</source>
<translation>排除疵点</translation>
</message>
<message>
<location filename="../../ui/records/reviewer.py" />
<source>restore a rejected defect</source>
<translation>恢复已排除的疵点</translation>
</message>
<message>
<location filename="../../ui/records/reviewer.py" />
<source>change a defect's class</source>
<translation>更改疵点的类别</translation>
</message>
<message>
<location filename="../../ui/records/reviewer.py" />
<source>change a defect's size</source>
<translation>更改疵点的尺寸</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>What</source>
<translation>内容</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>No changes</source>
<translation>没有更改</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Continue</source>
<translation>补验</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Inspect the first gap</source>
<translation>检验第一个漏检段</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Rules…</source>
<translation>规则…</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Grade this roll by other rules</source>
<translation>按其他规则给此布卷评级</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Roll report</source>
<translation>布卷报告</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>Lot report…</source>
<translation>批次报告…</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>correct a roll's details</source>
<translation>更正布卷信息</translation>
</message>
<message>
<location filename="../../ui/records/roll_card.py" />
<source>grade a roll by other rules</source>
<translation>按其他规则给布卷评级</translation>
</message>
<message>
<location filename="../../ui/records/roll_list.py" />
<source>picture runs</source>
<translation>图片检验</translation>
</message>
<message>
<location filename="../../ui/records/roll_list.py" />
<source>Shift</source>
<translation>班次</translation>
</message>
<message>
<location filename="../../ui/records/roll_list.py" />
<source>Metres</source>
<translation>米数</translation>
</message>
<message>
<location filename="../../ui/records/roll_list.py" />
<source>No roll matches</source>
<translation>没有符合条件的布卷</translation>
</message>
<message>
<location filename="../../ui/records/roll_list.py" />
<source>Inspected rolls appear here. Demo runs do not.</source>
<translation>检验过的布卷显示在这里，演示除外。</translation>
</message>
<message>
<location filename="../../ui/records/trends.py" />
<source>Worst first</source>
<translation>最差的在前</translation>
</message>
<message>
<location filename="../../ui/records/trends.py" />
<source> (%1 only)</source>
<translation>（仅%1）</translation>
</message>
<message>
<location filename="../../ui/records/trends.py" />
<source>%1%2 by %3, and by %4</source>
<translation>%1%2：按%3、按%4</translation>
</message>
<message>
<location filename="../../ui/records/wording.py" />
<source>Roll without an id</source>
<translation>无卷号的布卷</translation>
</message>
<message>
<location filename="../../ui/records/wording.py" />
<source>%1 (demo)</source>
<translation>%1（演示）</translation>
</message>
<message>
<location filename="../../ui/records/wording.py" />
<source>Re-check %1</source>
<translation>复检 %1</translation>
</message>
<message>
<location filename="../../ui/records/wording.py" />
<source>Piece %1</source>
<translation>工件 %1</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Arrows move it, Shift + arrows resize it, Esc cancels.</source>
<translation>方向键移动，Shift + 方向键调整大小，Esc 取消。</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Confirm</source>
<translation>确认</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Enter</source>
<translation>Enter</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Reject</source>
<translation>排除</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Redraw</source>
<translation>重画</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Confirm the rest</source>
<translation>确认其余</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>The defect, or the whole picture (Z)</source>
<translation>在疵点和整幅图片之间切换（Z）</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Latest</source>
<translation>最新</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Open the latest inspection (L)</source>
<translation>打开最近一次检验（L）</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>No defects were found</source>
<translation>未发现疵点</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Nothing has been inspected yet</source>
<translation>还没有检验过任何东西</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>%1  ·  no defects</source>
<translation>%1  ·  无疵点</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>%1 by %2, %3</source>
<translation>%1（%2，%3）</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>added by hand</source>
<translation>人工添加</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>found as %1, score %2</source>
<translation>检出为%1，置信度 %2</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Drag the right box, or shape this one and press Enter. %1</source>
<translation>拖出正确的框，或调整此框后按 Enter。%1</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Press a class to add this box, or B to give it to the defect. %1</source>
<translation>按一个类别来添加此框，或按 B 把它用于当前疵点。%1</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Press a class to add this box. %1</source>
<translation>按一个类别来添加此框。%1</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>The operator logged this fault. Press B and drag its box, then press its class.</source>
<translation>这是操作员记录的疵点。请按 B 并拖出标注框，再按它的类别。</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source> Page Up and Page Down turn the pictures.</source>
<translation>用 Page Up 和 Page Down 翻看图片。</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Drag on the picture, or press D, to add a missed fault.%1</source>
<translation>在图片上拖动或按 D，可添加漏检的疵点。%1</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>%1 to %2 m</source>
<translation>%1 至 %2 米</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>%1 m, for an unknown length</source>
<translation>自 %1 m 起（长度未知）</translation>
</message>
<message>
<location filename="../../ui/review_page.py" />
<source>Not inspected from %1: %2. History can continue the roll there.</source>
<translation>%1未检验：%2。可在“历史”页从该处补验。</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>End this roll, and go on with the next (%1)</source>
<translation>结束本卷，接着检验下一卷（%1）</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Next roll</source>
<translation>下一卷</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Log a fault in view that was not found (%1)</source>
<translation>记录画面中未被检出的疵点（%1）</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Log fault</source>
<translation>记录疵点</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Roll map</source>
<translation>疵点分布</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Metre mark at which the view begins</source>
<translation>画面起点所在的米数</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Resume roll</source>
<translation>继续本卷</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Dismiss</source>
<translation>关闭</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Start Detection runs its video again from the beginning. No defect counts twice.</source>
<translation>按“开始检测”会从头重放它的视频。疵点不会重复计数。</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Wind it back to before %1, type the metre mark at which the view begins, and press Start Detection. Without a mark, the break stays a gap and the roll is incomplete.</source>
<translation>请把布倒回到 %1 之前，输入画面起点所在的米数，再按“开始检测”。如果不填，中断处仍算漏检段，本卷判为未验完。</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Wind it until the view begins at %1, or type another mark. Then press Start Detection.</source>
<translation>请卷动布卷，使画面从 %1 开始，或输入其他米数，再按“开始检测”。</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>Going on with %1. %2</source>
<translation>继续检验%1。%2</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source> at %1 m</source>
<translation>在 %1 米处</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>The inspection of %1 broke off%2. Its results are kept.</source>
<translation>%1 的检验%2中断了。已有的结果仍保留。</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>roll %1</source>
<translation>布卷 %1</translation>
</message>
<message>
<location filename="../../ui/roll_panels.py" />
<source>a roll without an id</source>
<translation>无卷号的布卷</translation>
</message>
<message>
<location filename="../../ui/roll_work.py" />
<source>roll in hand</source>
<translation>roll in hand</translation>
</message>
<message>
<location filename="../../ui/siren.py" />
<source>For the alarm's sound, install libpulse-mainloop-glib0.</source>
<translation>要有报警声，请安装 libpulse-mainloop-glib0。</translation>
</message>
<message>
<location filename="../../ui/siren.py" />
<source>NONE</source>
<translation>NONE</translation>
</message>
<message>
<location filename="../../ui/source_choice.py" />
<source>This station's cameras</source>
<translation>本工位的相机</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Language / 语言</source>
<translation>Language / 语言</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Of the window and its reports, from the next start. The Chinese is model-made.</source>
<translation>用于窗口和报告，重新启动后生效。中文由 AI 模型翻译。</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Not triggered</source>
<translation>非触发</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Cloth moves up</source>
<translation>布料向上运动</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Cloth moves down</source>
<translation>布料向下运动</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Cloth moves left</source>
<translation>布料向左运动</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Cloth moves right</source>
<translation>布料向右运动</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Lay a ruler on the cloth, click its two ends, and type its length. The wheel zooms.</source>
<translation>把尺子放在布上，点击它的两端，再输入长度。滚轮可缩放。</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Drag over the part of the picture that is to be inspected.</source>
<translation>拖动鼠标，框出要检验的区域。</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Take a picture, or choose a video or an image first</source>
<translation>请拍一张照片，或先选择视频或图像</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Ruler</source>
<translation>尺子</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Region</source>
<translation>区域</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Take a picture</source>
<translation>拍照</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>With the station's camera</source>
<translation>使用本工位的相机</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Whole picture</source>
<translation>整幅画面</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Ruler's length: 300 mm, 12 in</source>
<translation>尺子长度：300 mm、12 in</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Frame pitch: 300 mm</source>
<translation>帧间距：300 mm</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>New PIN</source>
<translation>新 PIN 码</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>New PIN again</source>
<translation>再输一次新 PIN 码</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Remove the PIN</source>
<translation>取消 PIN 码</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>No PIN is set</source>
<translation>未设置 PIN 码</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Calibration</source>
<translation>标定</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Region to inspect</source>
<translation>检验区域</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Triggered camera</source>
<translation>触发式相机</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Device</source>
<translation>计算设备</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Supervisor's PIN</source>
<translation>主管 PIN 码</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>The frame pitch</source>
<translation>帧间距</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source> at %1 × %2</source>
<translation>（%1 × %2）</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>%1 mm per pixel%2</source>
<translation>每像素 %1 毫米%2</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Not calibrated</source>
<translation>未标定</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>From %1, %2 to %3, %4</source>
<translation>从 %1, %2 到 %3, %4</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>The whole picture</source>
<translation>整幅画面</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Click the two ends of the ruler on the picture, far apart.</source>
<translation>请在画面上点击尺子的两端，两点要相距远一些。</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>Type the ruler's length.</source>
<translation>请输入尺子的长度。</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>The ruler's length</source>
<translation>尺子的长度</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>One pixel</source>
<translation>一个像素</translation>
</message>
<message>
<location filename="../../ui/station_dialog.py" />
<source>The two PINs differ. Type them again.</source>
<translation>两次输入的 PIN 码不一致。请重新输入。</translation>
</message>
<message>
<location filename="../../ui/supervisor.py" />
<source>The supervisor's PIN is needed to %1.</source>
<translation>%1需要主管 PIN 码。</translation>
</message>
<message>
<location filename="../../ui/supervisor.py" />
<source>Supervisor</source>
<translation>主管</translation>
</message>
<message>
<location filename="../../ui/supervisor.py" />
<source>That is not the PIN. Try again.</source>
<translation>PIN 码不对。请重试。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Teach a cloth</source>
<translation>示教新布种</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>All marked “Fault?” are good cloth</source>
<translation>标为“疵点？”的都是良品布</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>The article</source>
<translation>品种名称</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>This needs a calibrated station.</source>
<translation>工位须已标定。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Video</source>
<translation>视频</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>That is enough</source>
<translation>够了</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Use this cloth</source>
<translation>使用此布种</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Show it good cloth</source>
<translation>请提供良品布</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Show it a few metres of good cloth, or eight pictures or more, from the camera that will inspect it. Whatever is unlike them is then found as unknown. A stray fault among them does no harm.</source>
<translation>请用将来验布的那台相机，提供几米良品布，或八张以上的图片。之后凡是与它们不像的地方，都会检出为未知疵点。样本中偶有一处疵点也不要紧。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Metres from the camera</source>
<translation>从相机取的米数</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Run the cloth under the camera…</source>
<translation>请让布从相机下走过…</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Teaching…</source>
<translation>正在示教…</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Fault?</source>
<translation>疵点？</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Taught from %1, %2 megapixels.</source>
<translation>已用 %1示教，共 %2 百万像素。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Those marked “Fault?” are still reported, unless you accept them.</source>
<translation>标为“疵点？”的地方仍会报出，除非您确认它们是良品。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>The others look odd.</source>
<translation>其余的看起来异常。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Those above look odd. If they are good cloth, teach again with more like them.</source>
<translation>上面这些看起来异常。如果它们是良品布，请多加一些类似的样本重新示教。</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>Not used: %1: %2.</source>
<translation>未使用：%1：%2。</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Cfg</source>
<translation>配置</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Load a YAML config</source>
<translation>加载 YAML 配置</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Save path</source>
<translation>保存路径</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Where results go</source>
<translation>结果保存的位置</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Teach</source>
<translation>示教</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Learn a new cloth from good samples</source>
<translation>用良品样本学习新布种</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Image</source>
<translation>图像</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>One picture or several</source>
<translation>一张或多张图片</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>All that a folder holds</source>
<translation>文件夹中的全部内容</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>A video file</source>
<translation>视频文件</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>A camera or a stream</source>
<translation>相机或视频流</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Demo</source>
<translation>演示</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Inspect simulated cloth or seams</source>
<translation>检验模拟的布面或缝口</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Start Detection</source>
<translation>开始检测</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Pause</source>
<translation>暂停</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Pause or go on</source>
<translation>暂停或继续</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Stop</source>
<translation>停止</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Stop, and keep the results</source>
<translation>停止，并保留结果</translation>
</message>
<message>
<location filename="../../ui/toolbar.py" />
<source>Go on</source>
<translation>继续</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Start training</source>
<translation>开始训练</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Resume</source>
<translation>继续</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>It can be resumed later</source>
<translation>以后可以继续</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Adopt the new model</source>
<translation>采用新模型</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Roll back</source>
<translation>回退</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Go back to the model before</source>
<translation>回到之前的模型</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Compare again</source>
<translation>重新比较</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Learning</source>
<translation>学习曲线</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Old against new</source>
<translation>新旧对比</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Model in use: %1</source>
<translation>当前模型：%L1</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Start afresh</source>
<translation>重新开始</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>The last training is not finished.</source>
<translation>上一次训练还没有完成。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>It will be given up.</source>
<translation>它将被放弃。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>adopt a model</source>
<translation>采用模型</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Adopt anyway</source>
<translation>仍然采用</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>roll back the model</source>
<translation>回退模型</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Not now</source>
<translation>暂不</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>%1% done.</source>
<translation>已完成 %1%。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Paused</source>
<translation>已暂停</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>%1 The pause does not count against the time.</source>
<translation>%1暂停的时间不计入时长。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Finishing</source>
<translation>即将完成</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>The model is being made ready to inspect with.</source>
<translation>正在把模型处理成可用于检验的形式。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Getting ready</source>
<translation>正在准备</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>The pictures and the starting model are being read.</source>
<translation>正在读取图片和起始模型。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>about %1 minutes</source>
<translation>约 %1 分钟</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>under a minute</source>
<translation>不到一分钟</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Learning: %1 left</source>
<translation>正在学习：还剩%1</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>%1 You can go on inspecting meanwhile.</source>
<translation>%1期间可以继续验布。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>One moment</source>
<translation>请稍候</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Teach the model your cloth</source>
<translation>让模型学习本厂的布</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Choose the pictures and the time, and press Start training.</source>
<translation>选好图片和时长，再按“开始训练”。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Stopped</source>
<translation>已停止</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>%1 Resume goes on from there.</source>
<translation>%1按“继续”可从这里接着训练。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>The new model is in use</source>
<translation>新模型已启用</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Roll back returns to the one before.</source>
<translation>按“回退”可回到之前的模型。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Comparing</source>
<translation>正在比较</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Both models are looking at the same held-out pictures.</source>
<translation>两个模型正在检验同一批留出的图片。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Not compared</source>
<translation>尚未比较</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>A new model can be adopted only after it has been compared with the one in use.</source>
<translation>新模型须与当前模型比较之后才能采用。</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>A new model is ready</source>
<translation>新模型已就绪</translation>
</message>
<message>
<location filename="../../ui/train_page.py" />
<source>Inspection keeps the old model until you adopt the new one.</source>
<translation>在采用新模型之前，检验仍使用旧模型。</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>5 minutes</source>
<translation>5 分钟</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>15 minutes</source>
<translation>15 分钟</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>1 hour</source>
<translation>1 小时</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>4 hours</source>
<translation>4 小时</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Overnight (10 hours)</source>
<translation>整夜（10 小时）</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>The collection has no labelled picture. Label some on the Label page, or mark the missed faults in Review and press “Add what was reviewed”. Or choose a folder of labelled pictures.</source>
<translation>图片库里还没有已标注的图片。请在“标注”页标注一些，或在“复核”页标出漏检的疵点，再按“加入已复核的”。也可以选择一个已标注图片的文件夹。</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Start from</source>
<translation>起始模型</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Time</source>
<translation>时长</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Add what was reviewed</source>
<translation>加入已复核的</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Into the collection</source>
<translation>加入图片库</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>YOLO, VOC, COCO or LabelMe</source>
<translation>YOLO、VOC、COCO 或 LabelMe</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>File</source>
<translation>文件</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>A data.yaml, or a file of labels</source>
<translation>data.yaml 或标注文件</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Start from another config's model</source>
<translation>从另一个配置的模型开始</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>This mill's collection</source>
<translation>本厂的图片库</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>The model in use</source>
<translation>当前模型</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>The shipped model: %1</source>
<translation>自带模型：%1</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Pictures to learn from</source>
<translation>用于学习的图片</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Looking at the pictures…</source>
<translation>正在查看图片…</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>The pictures could not be examined.</source>
<translation>无法检查这些图片。</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>A folder of labelled pictures</source>
<translation>已标注图片的文件夹</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>Data sets</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../../ui/training/choices.py" />
<source>A data set</source>
<translation>数据集</translation>
</message>
<message>
<location filename="../../ui/training/curves.py" />
<source>Drawn as the model learns</source>
<translation>模型学习时绘制</translation>
</message>
<message>
<location filename="../../ui/training/curves.py" />
<source>Error</source>
<translation>误差</translation>
</message>
<message>
<location filename="../../ui/training/curves.py" />
<source>On the pictures that it learns from. It should fall.</source>
<translation>在用于学习的图片上，应逐渐下降。</translation>
</message>
<message>
<location filename="../../ui/training/curves.py" />
<source>On pictures that are held back. It should rise; 1 is perfect.</source>
<translation>在留出的图片上，应逐渐上升；1 为满分。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>Faults</source>
<translation>疵点</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>To learn from</source>
<translation>用于学习</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>Held back</source>
<translation>留出</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1, %2 of good cloth. Ready to train on.</source>
<translation>%1，其中良品布 %2 张。可以开始训练。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1 to mend before training.</source>
<translation>训练前有 %1需要解决。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>… and %1 more.</source>
<translation>…另有 %1 项。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1: %2 pixels, from %3 to %4.</source>
<translation>%1：%2 像素，从 %3 到 %4。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1: %2 pixels.</source>
<translation>%1：%2 像素。</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>No duplicates.</source>
<translation>没有重复图片。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>▲ better</source>
<translation>▲ 更好</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>▼ worse</source>
<translation>▼ 更差</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>Old</source>
<translation>旧模型</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>New</source>
<translation>新模型</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>No comparison yet</source>
<translation>尚未比较</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>Left</source>
<translation>Left</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>Right</source>
<translation>Right</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>Picture %1 of %2: %3</source>
<translation>第 %1 张，共 %2 张：%3</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>%1  ·  %2  ·  dashed boxes are the labels</source>
<translation>%1  ·  %2  ·  虚线框是标注</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>The new model is better in some ways, and worse in others.</source>
<translation>新模型有的方面更好，有的方面更差。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>The new model is worse.</source>
<translation>新模型更差。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>The new model is no better.</source>
<translation>新模型没有更好。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>The new model seems better.</source>
<translation>新模型似乎更好。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>The new model is better.</source>
<translation>新模型更好。</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>found %1 of %2</source>
<translation>检出 %1 / %2</translation>
</message>
<message>
<location filename="../../ui/training/work.py" />
<source>training run</source>
<translation>training run</translation>
</message>
<message>
<location filename="../../ui/training/work.py" />
<source>A roll is waiting to be continued. Finish it first, then change the model.</source>
<translation>有一卷布等待补验。请先验完，再更换模型。</translation>
</message>
<message>
<location filename="../../ui/training/work.py" />
<source>model in use</source>
<translation>model in use</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Loading the model…</source>
<translation>正在加载模型…</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Load a config with Cfg</source>
<translation>请用“配置”加载配置</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Waiting for a picture</source>
<translation>正在等待图片</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Starting…</source>
<translation>正在启动…</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 so far</source>
<translation>已检验 %1</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>No defect in %1</source>
<translation>%1中无疵点</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>The run broke off</source>
<translation>检验中断</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>No pictures are arriving</source>
<translation>收不到图像</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Lay down the first piece</source>
<translation>请放上第一件</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>No piece was inspected</source>
<translation>没有检验任何工件</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>The camera has stopped</source>
<translation>相机已停止</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1: %2 in %3 of %4 views</source>
<translation>%1：已拍 %3/%4 个视图，%2</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>, %1 missed</source>
<translation>，缺 %1</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>The last file could not be inspected</source>
<translation>最后一个文件无法检验</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 in the last picture</source>
<translation>最新图片中有 %1</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>No defect in the last picture</source>
<translation>最新图片中无疵点</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>The cloth's motion is lost</source>
<translation>无法跟踪布面运动</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 in view</source>
<translation>画面中有 %1</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Just passed</source>
<translation>刚刚经过</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Inspecting; earlier cloth was missed</source>
<translation>正在检验；之前有漏检段</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>Nothing in view</source>
<translation>画面中无疵点</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>the run broke off</source>
<translation>检验中断</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>some cloth was missed</source>
<translation>有漏检段</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 not inspected</source>
<translation>%1 项未检验</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>Choose one, or type rtsp://…</source>
<translation>选择一台，或输入 rtsp://…</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>User name</source>
<translation>用户名</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>Look for USB and GenICam cameras. A GigE driver asks the network</source>
<translation>查找 USB 和 GenICam 相机。GigE 驱动会在网络上查询</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>Password: as saved</source>
<translation>密码：保持已保存的</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>Only USB cameras were looked for: %1.</source>
<translation>只查找了 USB 相机：%1。</translation>
</message>
<message>
<location filename="../../ui/widgets/camera_field.py" />
<source>No camera was found. Check its cable.</source>
<translation>没有找到相机。请检查连接线。</translation>
</message>
<message>
<location filename="../../ui/widgets/gallery.py" />
<source>Close-ups appear here</source>
<translation>疵点特写显示在这里</translation>
</message>
<message>
<location filename="../../ui/widgets/roll_map.py" />
<source>The map of a video's or a camera's roll appears here</source>
<translation>视频或相机的布卷疵点分布显示在这里</translation>
</message>
<message>
<location filename="../../ui/widgets/roll_map.py" />
<source>Not inspected: %1</source>
<translation>未检验：%1</translation>
</message>
<message>
<location filename="../../ui/widgets/roll_map.py" />
<source> at %1 m, %2 mm</source>
<translation>，位于 %1 米，%2 毫米</translation>
</message>
<message>
<location filename="../../ui/widgets/roll_map.py" />
<source>No metres: the camera is not calibrated</source>
<translation>没有米数：相机尚未标定</translation>
</message>
<message>
<location filename="../../ui/widgets/sliders.py" />
<source>Confidence</source>
<translation>置信度</translation>
</message>
<message>
<location filename="../../ui/widgets/sliders.py" />
<source>Lower finds fainter faults, and more false ones</source>
<translation>调低可检出更淡的疵点，误报也更多</translation>
</message>
<message>
<location filename="../../ui/widgets/sliders.py" />
<source>Boxes that overlap more than this are one fault</source>
<translation>重叠超过此值的框算同一个疵点</translation>
</message>
<message>
<location filename="../../ui/widgets/sliders.py" />
<source>Sensitivity</source>
<translation>灵敏度</translation>
</message>
<message>
<location filename="../../ui/widgets/sliders.py" />
<source>Higher finds more that is unlike the taught cloth</source>
<translation>调高可检出更多与示教布种不像的地方</translation>
</message>
<message>
<location filename="../../ui/widgets/statistics.py" />
<source>Category</source>
<translation>类别</translation>
</message>
<message>
<location filename="../../ui/widgets/statistics.py" />
<source>In view</source>
<translation>画面中</translation>
</message>
<message>
<location filename="../../ui/widgets/statistics.py" />
<source>Total</source>
<translation>合计</translation>
</message>
<message>
<location filename="../../ui/widgets/statistics.py" />
<source>Time taken</source>
<translation>用时</translation>
</message>
<message>
<location filename="../../ui/widgets/statistics.py" />
<source>Statistical window</source>
<translation>统计窗口</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>CLEAR</source>
<translation>正常</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>DEFECT</source>
<translation>疵点</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>NOT INSPECTING</source>
<translation>未在检验</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>NOT INSPECTED</source>
<translation>有漏检</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>PASS</source>
<translation>合格</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>REWORK</source>
<translation>返修</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>REJECT</source>
<translation>判废</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>INCOMPLETE</source>
<translation>未验完</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>TAKE VIEW</source>
<translation>请拍摄</translation>
</message>
<message>
<location filename="../../ui/widgets/status.py" />
<source>INSPECTING</source>
<translation>检验中</translation>
</message>
<message>
<location filename="../../ui/window.py" />
<source>The buyer's grading rules</source>
<translation>买家的评级规则</translation>
</message>
<message>
<location filename="../../ui/window.py" />
<source>Ruler, region, device, language, PIN</source>
<translation>标定、区域、计算设备、语言、PIN 码</translation>
</message>
</context>
<context>
<name>Messages</name>
<message>
<source>%1 per 100 m²</source>
<translation>%1 分/百平方米</translation>
</message>
<message>
<source>%1 per 100 yd²</source>
<translation>%1 分/百平方码</translation>
</message>
<message>
<source>per 100 m²</source>
<translation>每百平方米</translation>
</message>
<message>
<source>per 100 yd²</source>
<translation>每百平方码</translation>
</message>
<message>
<source>no defect</source>
<translation>无疵点</translation>
</message>
<message>
<source>%1 piece</source>
<translation>%1 件</translation>
</message>
<message>
<source>%1 pieces</source>
<translation>%1 件</translation>
</message>
<message>
<source>%1 picture</source>
<translation>%1 张图片</translation>
</message>
<message>
<source>%1 pictures</source>
<translation>%1 张图片</translation>
</message>
<message>
<source>the run was stopped before it</source>
<translation>检验在此之前已停止</translation>
</message>
<message>
<source>the run was stopped at %1 s</source>
<translation>检验在 %1 秒处停止</translation>
</message>
<message>
<source>No examples to learn from: %1.</source>
<translation>没有可供学习的样本：%1。</translation>
</message>
<message>
<source>Fewer than %1 faults to learn from: %2.</source>
<translation>可供学习的疵点少于 %1 个：%2。</translation>
</message>
<message>
<source>Not in val, so not judged: %1.</source>
<translation>验证集中没有，因此未评估：%1。</translation>
</message>
<message>
<source>%1 of its %2 views is missing</source>
<translation>%2 个视图中缺少 %1 个</translation>
</message>
<message>
<source>%1 of its %2 views are missing</source>
<translation>%2 个视图中缺少 %1 个</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>There is no config %1. Give a YAML file, or one of: %2.</source>
<translation>没有配置 %1。请指定 YAML 文件，或以下之一：%2。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1 is weights, not a config. Write a YAML file with the line `weights: %2`.</source>
<translation>%1 是权重文件，不是配置。请写一个含有 `weights: %2` 这一行的 YAML 文件。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1 has no `weights`. Add a line that names a model folder or an .onnx file.</source>
<translation>%1 中没有 `weights`。请加一行，指明模型文件夹或 .onnx 文件。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1: `sensitivity` is for a taught cloth. Teach one, or use `confidence`.</source>
<translation>%1：`sensitivity` 只用于已示教的布种。请先示教，或改用 `confidence`。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1: `%2` is empty. Give it a value, or remove the line.</source>
<translation>%1：`%2` 为空。请填写其值，或删除该行。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1 is a PyTorch pickle, which can run code and is never opened. Export it to ONNX (Ultralytics: `yolo export model=%2 format=onnx`; YOLOv7: `python export.py --weights %3 --grid`), and name the .onnx file under `weights` in a config.</source>
<translation>%1 是 PyTorch pickle 文件，可能执行代码，因此不会被打开。请将其导出为 ONNX（Ultralytics：`yolo export model=%2 format=onnx`；YOLOv7：`python export.py --weights %3 --grid`），再在配置的 `weights` 中指明该 .onnx 文件。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1: `%2` is not a path. Name %3.</source>
<translation>%1：`%2` 不是路径。请指明%L3。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1: inside { } a comma ends an entry. Write 0.35 with a point.</source>
<translation>%1：在 { } 中逗号表示一项结束。请用小数点写成 0.35。</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1 of `%2`</source>
<translation>%1 of `%2`</translation>
</message>
<message>
<location filename="../../app/config.py" />
<source>%1: `%2` is not a scale. Write `auto`, or a number from %3 to %4.</source>
<translation>%1：`%2` 不是缩放比例。请写 `auto`，或 %3 到 %4 之间的数。</translation>
</message>
<message>
<location filename="../../app/core/certificates.py" />
<source>its certificate file %1 is missing</source>
<translation>缺少它的证书文件 %1</translation>
</message>
<message>
<location filename="../../app/engine/detector.py" />
<source>at scale %1 it is over %2 megapixels</source>
<translation>按比例 %1 缩放后超过 %2 百万像素</translation>
</message>
<message>
<location filename="../../app/engine/devices.py" />
<source>`%1` is not a device. Use auto, cpu or cuda:N.</source>
<translation>`%1` 不是计算设备。请用 auto、cpu 或 cuda:N。</translation>
</message>
<message>
<location filename="../../app/engine/devices.py" />
<source>There is no %1: the NVIDIA driver shows %2 cards. Use --device auto.</source>
<translation>没有 %1：NVIDIA 驱动只显示 %2 张显卡。请用 --device auto。</translation>
</message>
<message>
<location filename="../../app/engine/devices.py" />
<source>An NVIDIA card stands idle: %1.</source>
<translation>有一张 NVIDIA 显卡闲置：%L1。</translation>
</message>
<message>
<location filename="../../app/engine/devices.py" />
<source>There is an NVIDIA card, but %1.</source>
<translation>有 NVIDIA 显卡，但%L1。</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>%1 is not a model folder: it has no %2.</source>
<translation>%1 不是模型文件夹：其中没有 %2。</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>%1 was made by a newer Loomsight. Update this one to use it.</source>
<translation>%1 由更新版本的 Loomsight 生成。请升级后再使用。</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>%1 is damaged. Copy the model folder again.</source>
<translation>%1 已损坏。请重新复制模型文件夹。</translation>
</message>
<message>
<location filename="../../app/engine/model_folder.py" />
<source>%1 is missing or cannot be read. Copy the whole model folder again.</source>
<translation>%1 缺失或无法读取。请重新复制整个模型文件夹。</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>%1 needs a TensorRT plug-in. Export it again with --grid alone.</source>
<translation>%1 需要 TensorRT 插件。请只用 --grid 重新导出。</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>%1 is damaged, or is not an ONNX file. Copy it again, with its .data file if it has one.</source>
<translation>%1 已损坏，或不是 ONNX 文件。请重新复制；如有 .data 文件，请一并复制。</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>%1 cannot be used: %2.</source>
<translation>%1 无法使用：%L2。</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>%1 cannot be run on pictures. Export it again as a plain detector.</source>
<translation>%1 无法用于图片。请重新导出为普通的检测模型。</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>the model found class %1, and `classes` names only %2</source>
<translation>模型检出了第 %1 类，而 `classes` 只列出 %2 类</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>it was exported for the task `%1`, and only `detect` is supported</source>
<translation>它是为 `%1` 任务导出的，而本程序只支持 `detect`</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>it takes %1 colour channels, not 3</source>
<translation>它需要 %1 个颜色通道，而不是 3 个</translation>
</message>
<message>
<location filename="../../app/engine/onnx_backend.py" />
<source>it names %1 classes, but its output has %2</source>
<translation>它列出 %1 个类别，但输出有 %2 个</translation>
</message>
<message>
<location filename="../../app/engine/onnx_layouts.py" />
<source>its output `%1` %2 is not that of an Ultralytics or a YOLOv7 detector</source>
<translation>它的输出 `%1` %2 不是 Ultralytics 或 YOLOv7 检测模型的输出</translation>
</message>
<message>
<location filename="../../app/errors.py" />
<source>Nothing can be saved in %1: %2. Free some space, or choose another folder.</source>
<translation>无法保存到 %1：%L2。请腾出空间，或另选文件夹。</translation>
</message>
<message>
<location filename="../../app/imaging/bit_depth.py" />
<source>its largest value, %1, is not a brightness of 8 to 32 bits</source>
<translation>其最大值 %1 不是 8 至 32 位的亮度</translation>
</message>
<message>
<location filename="../../app/imaging/bit_depth.py" />
<source>its values, from %1 to %2, are not brightnesses</source>
<translation>其数值（%1 至 %2）不是亮度</translation>
</message>
<message>
<location filename="../../app/imaging/ffmpeg_decoder.py" />
<source>it cannot be read: %1</source>
<translation>无法读取：%L1</translation>
</message>
<message>
<location filename="../../app/imaging/pillow_decoder.py" />
<source>it has %1 megapixels, and the limit is %2</source>
<translation>它有 %1 百万像素，上限为 %2</translation>
</message>
<message>
<location filename="../../app/inspection.py" />
<source>page %1: %2</source>
<translation>第 %1 页：%L2</translation>
</message>
<message>
<location filename="../../app/pieces/grouping.py" />
<source>%1 pictures do not make whole pieces of %2 views. %3</source>
<translation>%1 张图片无法按每件 %2 个视图分完。%L3</translation>
</message>
<message>
<location filename="../../app/pieces/grouping.py" />
<source>`%1` has %2 of its %3 views. %4</source>
<translation>`%1` 应有 %3 个视图，现有 %2 个。%L4</translation>
</message>
<message>
<location filename="../../app/pieces/record.py" />
<source>Inspected before, so taken for a re-check and left out of DHU: %1.</source>
<translation>以下编号检验过，因此按复检处理，不计入 DHU：%1。</translation>
</message>
<message>
<location filename="../../app/pieces/record.py" />
<source>%1 defect%2</source>
<translation>%1 defect%2</translation>
</message>
<message>
<location filename="../../app/pieces/record.py" />
<source>%1, DHU %2, %3% defective</source>
<translation>%L1，DHU %2，不良率 %3%</translation>
</message>
<message>
<location filename="../../app/pieces/views.py" />
<source>the station's region lies outside its %1 × %2 view</source>
<translation>工位的检验区域超出了 %1 × %2 的画面</translation>
</message>
<message>
<location filename="../../app/plant/book.py" />
<source>Alarms and events wait to be put on record. %1.</source>
<translation>报警和事件尚未写入记录。%L1。</translation>
</message>
<message>
<location filename="../../app/plant/database.py" />
<source>it has format %1, and this Loomsight writes format %2</source>
<translation>它的格式为 %1，而本 Loomsight 写入的格式为 %2</translation>
</message>
<message>
<location filename="../../app/plant/database.py" />
<source>The plant's database at %1 cannot be used: %2.</source>
<translation>位于 %1 的工厂数据库无法使用：%L2。</translation>
</message>
<message>
<location filename="../../app/plant/joining.py" />
<source>Alarm. %1.</source>
<translation>报警。%L1。</translation>
</message>
<message>
<location filename="../../app/plant/link.py" />
<source>TLS, which protects the password by default, failed (%1). Give the server's TLS `port` and `ca_file`, or set `tls: false` to send the password unencrypted</source>
<translation>默认用于保护密码的 TLS 失败（%1）。请填写服务器的 TLS `port` 和 `ca_file`，或设置 `tls: false` 以明文发送密码</translation>
</message>
<message>
<location filename="../../app/plant/link.py" />
<source>%1 is not installed. Install Loomsight with its extra `plant`</source>
<translation>未安装 %1。请安装带 `plant` 附加组件的 Loomsight</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>Repeating fault: %1 in %2 pieces in a row</source>
<translation>重复性疵点：连续 %2 件出现%1</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>Running fault: %1, %2 m long so far</source>
<translation>连续性疵点：%1，目前已长 %2 米</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>%1 points within %2 m</source>
<translation>%2 米内扣 %1 分</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>Repeating fault: %1, %2 times within %3 m</source>
<translation>重复性疵点：%1，%3 米内出现 %2 次</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>Defect: %1, %2 mm</source>
<translation>疵点：%1，%2 毫米</translation>
</message>
<message>
<location filename="../../app/plant/lookout.py" />
<source>Defect: %1</source>
<translation>疵点：%1</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>coil %1</source>
<translation>线圈 %1</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>The machine's PLC at %1 gets no signals: %2.</source>
<translation>位于 %1 的机器 PLC 收不到信号：%L2。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>Coils that are on: %1.</source>
<translation>已接通的线圈：%1。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>The encoder stands at %1.</source>
<translation>编码器读数为 %1。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>The PLC at %1 cannot be used: %2.</source>
<translation>位于 %1 的 PLC 无法使用：%L2。</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>unit %1 refuses %2 (Modbus exception %3)</source>
<translation>从站 %1 拒绝访问%L2（Modbus 异常码 %3）</translation>
</message>
<message>
<location filename="../../app/plant/modbus.py" />
<source>register %1</source>
<translation>寄存器 %1</translation>
</message>
<message>
<location filename="../../app/plant/mqtt.py" />
<source>The MQTT broker at %1 gets no events: %2. They are kept until it does.</source>
<translation>位于 %1 的 MQTT 服务器收不到事件：%L2。事件会保留到它能收到为止。</translation>
</message>
<message>
<location filename="../../app/plant/mqtt.py" />
<source>The MQTT broker at %1 cannot be used: %2.</source>
<translation>位于 %1 的 MQTT 服务器无法使用：%L2。</translation>
</message>
<message>
<location filename="../../app/plant/mqtt.py" />
<source>it refuses the topic %1 (%2)</source>
<translation>它拒绝主题 %1（%2）</translation>
</message>
<message>
<location filename="../../app/plant/mqtt_session.py" />
<source>it refuses this station (%1)</source>
<translation>它拒绝本工位接入（%1）</translation>
</message>
<message>
<location filename="../../app/plant/plant.py" />
<source>Faults that went past the marker without a mark: %1.</source>
<translation>经过打标器却未打标的疵点：%1 个。</translation>
</message>
<message>
<location filename="../../app/plant/plant.py" />
<source>Inspection ended before these defects reached the marker, so they have no mark: %1</source>
<translation>检验结束时尚未到达打标器、因而未打标的疵点：%1 个</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1, rule %2</source>
<translation>%1，规则 %2</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1: `%2` belongs after `do`. Write several in brackets: do: [stop, mark]</source>
<translation>%L1：`%2` 应写在 `do` 之后。多个动作请写在方括号里：do: [stop, mark]</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1: `%2` means nothing with `when: %3`. Leave it out.</source>
<translation>%L1：`%2` 对 `when: %3` 没有意义。请删去。</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1: a metre takes at most %2 points, so %3 need more than %4 m. Raise `within_m`.</source>
<translation>%L1：每米最多扣 %2 分，因此 %3 分需要超过 %4 米。请调大 `within_m`。</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1: `when: %2` is for rolls, and this config has `pieces`.</source>
<translation>%L1：`when: %2` 用于布卷，而此配置含有 `pieces`。</translation>
</message>
<message>
<location filename="../../app/plant/rules.py" />
<source>%1: `when: %2` is for pieces, and this config has no `pieces`.</source>
<translation>%L1：`when: %2` 用于工件，而此配置没有 `pieces`。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1 has no `host`. Give the server's name or its IP address.</source>
<translation>%L1 缺少 `host`。请填写服务器名称或 IP 地址。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: `host` names port %2, and `port` another. Keep one of them.</source>
<translation>%L1：`host` 中的端口是 %2，`port` 却是另一个。请只保留一个。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: `ca_file` does nothing without `tls`. Turn that on, or leave the file out.</source>
<translation>%L1：未启用 `tls` 时 `ca_file` 不起作用。请启用加密，或去掉该文件。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: coil %2 has two jobs. Give each its own coil.</source>
<translation>%L1：线圈 %2 有两种用途。请为每种用途各设一个线圈。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: the encoder needs `pulses_per_metre`.</source>
<translation>%L1：编码器需要 `pulses_per_metre`（每米脉冲数）。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: give at least one coil, such as `stop_coil`, or the encoder's register.</source>
<translation>%L1：请至少填写一个线圈（如 `stop_coil`）或编码器寄存器。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: `%2` looks like a PLC's own number, which counts from 1. Addresses count from 0 here, so that would be `%3`.</source>
<translation>%1：`%2` 像是 PLC 自己从 1 开始的编号。这里的地址从 0 开始，所以应为 `%3`。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: expected one short line of text.</source>
<translation>%L1：应为一行简短的文字。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: write the server's name or IP address alone, such as 192.168.1.20, not a URL.</source>
<translation>%L1：请只写服务器名称或 IP 地址，如 192.168.1.20，不要写 URL。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: a password is not typed here. Delete the line, and set it in the window under Line.</source>
<translation>%L1：密码不写在这里。请删除该行，并在窗口的“产线”页中设置。</translation>
</message>
<message>
<location filename="../../app/plant/settings.py" />
<source>%1: `%2` cannot be published to. Leave out +, # and a leading $.</source>
<translation>%L1：无法发布到 `%2`。请去掉 +、# 和开头的 $。</translation>
</message>
<message>
<location filename="../../app/plant/signaller.py" />
<source>Cloth is not being inspected: %1</source>
<translation>布面未被检验：%L1</translation>
</message>
<message>
<location filename="../../app/plant/sync.py" />
<source>The plant's database at %1 is not up to date: %2. Results are kept here.</source>
<translation>位于 %1 的工厂数据库尚未同步：%L2。结果保存在本机。</translation>
</message>
<message>
<location filename="../../app/plant/sync.py" />
<source>another station's record has the name “%1” there, so this one needs a name of its own</source>
<translation>那里已有另一个工位的记录使用名称“%1”，本工位需要另取名称</translation>
</message>
<message>
<location filename="../../app/plant/sync.py" />
<source>The database answers. It holds the records of: %1.</source>
<translation>数据库有应答。其中有以下工位的记录：%1。</translation>
</message>
<message>
<location filename="../../app/records/database.py" />
<source>The record %1 cannot be used: %2. Check that disk.</source>
<translation>记录 %1 无法使用：%L2。请检查该磁盘。</translation>
</message>
<message>
<location filename="../../app/records/database.py" />
<source>The record %1 is empty: all that it held is lost. %2 To begin a new record instead, delete that file.</source>
<translation>记录 %1 已变为空文件，其中的内容全部丢失。%L2 如要改用新的记录，请删除该文件。</translation>
</message>
<message>
<location filename="../../app/records/database.py" />
<source>The record %1 was written by a newer Loomsight. Update this one.</source>
<translation>记录 %1 由更新版本的 Loomsight 写入。请升级。</translation>
</message>
<message>
<location filename="../../app/records/extract.py" />
<source>%1 is not a run's folder. Give the one that holds results.json.</source>
<translation>%1 不是检验结果文件夹。请指定含有 results.json 的文件夹。</translation>
</message>
<message>
<location filename="../../app/records/extract.py" />
<source>%1 has no %2. Run `report` on the PC that inspected it, then copy it again.</source>
<translation>%1 中没有 %2。请在检验它的电脑上运行 `report`，然后重新复制。</translation>
</message>
<message>
<location filename="../../app/records/failures.py" />
<source>the run broke off: %1</source>
<translation>检验中断：%L1</translation>
</message>
<message>
<location filename="../../app/records/film.py" />
<source>from %1 s%2: %3</source>
<translation>自 %1 秒起%L2：%L3</translation>
</message>
<message>
<location filename="../../app/records/film.py" />
<source>, %1 times</source>
<translation>，共 %1 次</translation>
</message>
<message>
<location filename="../../app/records/last_backup.py" />
<source>Restore the last backup, %1, and check the disk.</source>
<translation>请恢复最近的备份 %1，并检查磁盘。</translation>
</message>
<message>
<location filename="../../app/records/locked_files.py" />
<source>%1 cannot be replaced, and is out of date. If it is open in Excel or a PDF reader, close it.</source>
<translation>%1 无法替换，内容已过期。如果它在 Excel 或 PDF 阅读器中打开着，请将其关闭。</translation>
</message>
<message>
<location filename="../../app/records/media_watch.py" />
<source>Pictures and video cannot be saved in %1: %2. Inspection goes on. Free some space, or bring the folder back.</source>
<translation>图片和视频无法保存到 %1：%L2。检验继续进行。请腾出空间，或恢复该文件夹。</translation>
</message>
<message>
<location filename="../../app/records/piece_recorder.py" />
<source>%1 of its %2 views %3 missing</source>
<translation>%1 of its %2 views %3 missing</translation>
</message>
<message>
<location filename="../../app/records/piece_recorder.py" />
<source>piece %1</source>
<translation>piece %1</translation>
</message>
<message>
<location filename="../../app/records/recorder.py" />
<source>The last results of this run are lost. %1</source>
<translation>本次检验最后的结果已丢失。%L1</translation>
</message>
<message>
<location filename="../../app/records/recorder.py" />
<source>The run is on record, but its result files are missing. %1</source>
<translation>本次检验已写入记录，但缺少结果文件。%L1</translation>
</message>
<message>
<location filename="../../app/records/recorder.py" />
<source>%1 Inspection goes on, and its results wait in memory.</source>
<translation>%L1检验继续进行，结果暂存在内存中。</translation>
</message>
<message>
<location filename="../../app/records/reviews.py" />
<source>Acknowledged: %1</source>
<translation>已确认：%L1</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>%1 defect</source>
<translation>%1 个疵点</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>%1 defects</source>
<translation>%1 个疵点</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>%1 point</source>
<translation>%1 分</translation>
</message>
<message>
<location filename="../../app/reports/documents.py" />
<source>%1 points</source>
<translation>%1 分</translation>
</message>
<message>
<location filename="../../app/reports/facts.py" />
<source>unnamed %1</source>
<translation>未命名 %1</translation>
</message>
<message>
<location filename="../../app/reports/paper.py" />
<source>Loomsight %1</source>
<translation>Loomsight %1</translation>
</message>
<message>
<location filename="../../app/reports/paper.py" />
<source>Loomsight, %1</source>
<translation>Loomsight, %1</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 input</source>
<translation>%1 项输入</translation>
</message>
<message>
<location filename="../../app/reports/statements.py" />
<source>%1 inputs</source>
<translation>%1 项输入</translation>
</message>
<message>
<location filename="../../app/reports/trail.py" />
<source>%1, Loomsight %2</source>
<translation>%1, Loomsight %2</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>The roll's folder %1 has been moved or deleted. Choose another for its report.</source>
<translation>该布卷的文件夹 %1 已被移动或删除。请为报告另选文件夹。</translation>
</message>
<message>
<location filename="../../app/reports/writing.py" />
<source>No roll of the lot `%1` is on record. History shows the lots as they were typed.</source>
<translation>记录中没有批号为 `%1` 的布卷。“历史”页按输入时的写法显示批号。</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>%1, provisional</source>
<translation>%L1（暂定）</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>some cloth was not inspected: %1</source>
<translation>部分布面未检验：%L1</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>the camera sees only %1 mm of its %2 mm width</source>
<translation>幅宽 %2 毫米，相机只看到其中的 %1 毫米</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>at %1 mm it is narrower than the least width of %2 mm</source>
<translation>幅宽 %1 毫米，小于最小幅宽 %2 毫米</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>its length is in doubt: the encoder counts %1 of the length that the pictures show</source>
<translation>其长度存疑：编码器计得的长度为图像所示长度的 %1</translation>
</message>
<message>
<location filename="../../app/roll/assessment.py" />
<source>rolls that are not fully inspected: %1 of %2</source>
<translation>未验完的布卷：%2 卷中有 %1 卷</translation>
</message>
<message>
<location filename="../../app/roll/grading.py" />
<source>it has more points than the limit of %1</source>
<translation>扣分超过限值 %L1</translation>
</message>
<message>
<location filename="../../app/roll/regions.py" />
<source>the station's region lies outside its %1 × %2 pictures</source>
<translation>工位的检验区域超出了 %1 × %2 的画面</translation>
</message>
<message>
<location filename="../../app/roll/regions.py" />
<source>the picture changed its shape, from %1 × %2</source>
<translation>画面比例变了，原为 %1 × %2</translation>
</message>
<message>
<location filename="../../app/roll/rules.py" />
<source>per 100 %1²</source>
<translation>per 100 %1²</translation>
</message>
<message>
<location filename="../../app/roll/rules.py" />
<source>%1: `%2` is neither metre nor yard.</source>
<translation>%L1：`%2` 既不是 metre（米）也不是 yard（码）。</translation>
</message>
<message>
<location filename="../../app/roll/rules.py" />
<source>%1: `%2` needs its area. Write `40 per 100 yd2` or `48 per 100 m2`.</source>
<translation>%L1：`%2` 缺少面积单位。请写成 `40 per 100 yd2` 或 `48 per 100 m2`。</translation>
</message>
<message>
<location filename="../../app/secrets.py" />
<source>%1 is damaged. Delete it, and type the passwords again.</source>
<translation>%1 已损坏。请删除它，并重新输入各个密码。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: the weights %2 are missing. A relative path starts at the config.</source>
<translation>%1：找不到权重 %2。相对路径从配置文件所在位置算起。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: the weights %2 are neither a model folder nor an .onnx file.</source>
<translation>%1：权重 %2 既不是模型文件夹，也不是 .onnx 文件。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>An ONNX file runs on the CPU, not on `%1`. Use --device auto.</source>
<translation>ONNX 文件在 CPU 上运行，不能用 `%1`。请用 --device auto。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1 does not name its classes. Add `classes: [...]` to %2.</source>
<translation>%1 没有给出类别名称。请在 %2 中加上 `classes: [...]`。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: `classes` has %2 names, but the model has %3%4. Give one name for each, in the model's order.</source>
<translation>%1：`classes` 有 %2 个名称，但模型的类别数为 %3%4。请按模型的顺序为每类各写一个名称。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: `classes` would show another class as `%2`. The model's order is %3.</source>
<translation>%1：`classes` 会把另一类显示为 `%2`。模型的顺序是 %3。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: a taught cloth finds `unknown`, and has no confidence. Set `sensitivity`.</source>
<translation>%1：`unknown` 由已示教的布检出，没有置信度。请设置 `sensitivity`。</translation>
</message>
<message>
<location filename="../../app/setup.py" />
<source>%1: `%2` is not a class. %3</source>
<translation>%L1：`%2` 不是类别。%L3</translation>
</message>
<message>
<location filename="../../app/simulator/demo.py" />
<source>Demo piece %1</source>
<translation>演示工件 %1</translation>
</message>
<message>
<location filename="../../app/sources/addresses.py" />
<source>camera %1</source>
<translation>相机 %1</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>%1 pictures cannot be read. Save it as JPEG, PNG or TIFF</source>
<translation>无法读取 %1 图片。请另存为 JPEG、PNG 或 TIFF</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>%1 is no stream. A stream's address begins with rtsp:// or http://.</source>
<translation>%1 不是视频流。视频流的地址以 rtsp:// 或 http:// 开头。</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>%1 before it</source>
<translation>%1 before it</translation>
</message>
<message>
<location filename="../../app/sources/catalogue.py" />
<source>at %1 s</source>
<translation>at %1 s</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>its driver reports: %1</source>
<translation>驱动程序报告：%L1</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>its pixel format %1 cannot be read. Set it to Mono8, RGB8 or a Bayer format</source>
<translation>无法读取像素格式 %1。请设为 Mono8、RGB8 或 Bayer 格式</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>no such camera answers. These do: %1</source>
<translation>该相机没有应答。有应答的是：%1</translation>
</message>
<message>
<location filename="../../app/sources/industrial.py" />
<source>the GenICam driver %1 is missing, or cannot be loaded</source>
<translation>GenICam 驱动 %1 缺失或无法加载</translation>
</message>
<message>
<location filename="../../app/sources/live.py" />
<source>%1: %2. Its cloth is not inspected. Trying to reach it again.</source>
<translation>%L1：%L2。它所对的布面未被检验。正在尝试重新连接。</translation>
</message>
<message>
<location filename="../../app/sources/live.py" />
<source>%1 sends %2 × %3 in place of %4 × %5. Set its size back.</source>
<translation>%L1 送出的是 %2 × %3，而不是 %4 × %5。请把分辨率改回去。</translation>
</message>
<message>
<location filename="../../app/sources/live.py" />
<source>camera %1 size</source>
<translation>camera %1 size</translation>
</message>
<message>
<location filename="../../app/sources/pictures.py" />
<source>it has %1 pages where one picture is expected</source>
<translation>它有 %1 页，而这里只能是一张图片</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: it has no `address`. Give a number, a stream's URL, or %2SERIAL.</source>
<translation>%L1：缺少 `address`。请填写编号、视频流的 URL，或 %2序列号。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: a stream's resolution and exposure are set on the camera's own web page.</source>
<translation>%L1：视频流的分辨率和曝光要在相机自己的网页上设置。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: only a GenICam camera can be a line-scan camera.</source>
<translation>%L1：只有 GenICam 相机才能是线阵相机。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1, camera %2</source>
<translation>%1，相机 %2</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: `%2` is not the path of a .cti file.</source>
<translation>%L1：`%2` 不是 .cti 文件的路径。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: expected one value, without brackets.</source>
<translation>%1：应为单个值，不带括号。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: that is not a camera. Give a number such as 0, an rtsp or http address, or %2SERIAL.</source>
<translation>%L1：这不是相机。请填写编号（如 0）、rtsp 或 http 地址，或 %2序列号。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: `%2` is not a width and a height. Write it like 1280x720.</source>
<translation>%L1：`%2` 不是宽和高。请写成 1280x720 这样。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: `%2` is not a time from 0.001 to 500 ms. Write it like 2 or 250 us.</source>
<translation>%L1：`%2` 不是 0.001 到 500 毫秒之间的时间。请写成 2 或 250 us 这样。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: `%2` is not 0, 90, 180 or 270 degrees.</source>
<translation>%L1：`%2` 不是 0、90、180 或 270 度。</translation>
</message>
<message>
<location filename="../../app/sources/settings.py" />
<source>%1: `%2` is not a whole number of pixels from %3 to 9999.</source>
<translation>%L1：`%2` 不是 %3 到 9999 之间的整数像素。</translation>
</message>
<message>
<location filename="../../app/sources/stream_tls.py" />
<source>its certificate file %1 is not in PEM format</source>
<translation>它的证书文件 %1 不是 PEM 格式</translation>
</message>
<message>
<location filename="../../app/sources/stream_tls.py" />
<source>its certificate is not trusted (%1). Save its certificate as a PEM file, and name that with `ca_file` under `cameras` in the station file</source>
<translation>它的证书不受信任（%1）。请把它的证书另存为 PEM 文件，并在工位文件的 `cameras` 下用 `ca_file` 指定该文件</translation>
</message>
<message>
<location filename="../../app/sources/stream_tls.py" />
<source>its certificate is not trusted (%1). Import it into Windows' Trusted Root Certification Authorities: `ca_file` has no effect on Windows</source>
<translation>它的证书不受信任（%1）。请把它导入 Windows 的“受信任的根证书颁发机构”：`ca_file` 在 Windows 上不起作用</translation>
</message>
<message>
<location filename="../../app/sources/usb.py" />
<source>it cannot do %1 × %2. Its nearest is %3 × %4</source>
<translation>它不支持 %1 × %2。最接近的是 %3 × %4</translation>
</message>
<message>
<location filename="../../app/sources/usb.py" />
<source>it refuses an exposure of %1 ms. Choose another, or leave it to the camera</source>
<translation>它不接受 %1 毫秒的曝光。请另选一个值，或留给相机自行决定</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>the video is cut off at %1 s of %2 s</source>
<translation>视频全长 %2 秒，在 %1 秒处中断</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>the video is cut off at %1 s</source>
<translation>视频在 %1 秒处中断</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>%1 at its end, %2 s</source>
<translation>%L1，位于结尾 %2 秒处</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>only the first of its %1 video tracks was inspected</source>
<translation>其 %1 条视频轨道中只检验了第一条</translation>
</message>
<message>
<location filename="../../app/sources/video.py" />
<source>the stream cannot be read: %1</source>
<translation>无法读取视频流：%L1</translation>
</message>
<message>
<location filename="../../app/sources/watching.py" />
<source>watch %1</source>
<translation>watch %1</translation>
</message>
<message>
<location filename="../../app/sources/watching.py" />
<source>%1 cannot be opened. Waiting for it.</source>
<translation>无法打开 %1。正在等待。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>%1: `%2` is not [%3] in whole pixels.</source>
<translation>%1：`%2` 不是以整数像素表示的 [%L3]。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>%1: `%2` is not the size of a picture. Calibrate again in the window.</source>
<translation>%1：`%2` 不是图片的尺寸。请在窗口中重新标定。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>%1: x2 and y2 must lie at least %2 pixels beyond x1 and y1.</source>
<translation>%1：x2 和 y2 必须比 x1 和 y1 至少大 %2 像素。</translation>
</message>
<message>
<location filename="../../app/station.py" />
<source>%1: a PIN is not typed here. Delete the line, and set it in the window under Station.</source>
<translation>%1：PIN 码不写在这里。请删除该行，并在窗口的“工位”中设置。</translation>
</message>
<message>
<location filename="../../app/teach/cloth.py" />
<source>pattern %1</source>
<translation>pattern %1</translation>
</message>
<message>
<location filename="../../app/teach/detector.py" />
<source>%1, taught</source>
<translation>%1，已示教</translation>
</message>
<message>
<location filename="../../app/teach/job.py" />
<source>There is no cloth to teach from. %1.</source>
<translation>没有可供示教的布面。%L1。</translation>
</message>
<message>
<location filename="../../app/teach/job.py" />
<source>%1 already holds a config. Choose another folder.</source>
<translation>%1 中已有配置。请另选文件夹。</translation>
</message>
<message>
<location filename="../../app/teach/learning.py" />
<source>The samples show only %1 megapixels of cloth, and teaching needs %2. Give more pictures, or a longer stretch.</source>
<translation>样本只有 %1 百万像素的布面，而示教需要 %2。请提供更多图片，或更长的一段布。</translation>
</message>
<message>
<location filename="../../app/teach/samples.py" />
<source>it is too small. Each side needs %1 pixels</source>
<translation>图片太小。每边至少需要 %1 像素</translation>
</message>
<message>
<location filename="../../app/teach/samples.py" />
<source>A watched folder never ends. Teach from the pictures that %1 holds.</source>
<translation>监视的文件夹不会结束。请用 %1 中已有的图片示教。</translation>
</message>
<message>
<location filename="../../app/teach/storage.py" />
<source>The taught cloth %1 is missing. Copy it beside its config, or teach the cloth again.</source>
<translation>找不到已示教的布种 %1。请把它复制到配置文件旁边，或重新示教。</translation>
</message>
<message>
<location filename="../../app/teach/storage.py" />
<source>%1 is damaged, or is no taught cloth. Copy it again, or teach the cloth again.</source>
<translation>%1 已损坏，或不是已示教的布种。请重新复制，或重新示教。</translation>
</message>
<message>
<location filename="../../app/text.py" />
<source>%1 is over %2 MB, so it is not the text file that is expected.</source>
<translation>%1 超过 %2 MB，不是所需的文本文件。</translation>
</message>
<message>
<location filename="../../app/text.py" />
<source>%1 cannot be read: %2.</source>
<translation>无法读取 %1：%L2。</translation>
</message>
<message>
<location filename="../../app/text.py" />
<source>%1 is not UTF-8 text. Save it again with the encoding UTF-8.</source>
<translation>%1 不是 UTF-8 文本。请用 UTF-8 编码重新保存。</translation>
</message>
<message>
<location filename="../../app/tracking/triggered_scheduler.py" />
<source>the station is not calibrated for frames of %1 × %2. Set mm per pixel</source>
<translation>本工位未针对 %1 × %2 的帧标定。请设置每像素毫米数</translation>
</message>
<message>
<location filename="../../app/training/adoption.py" />
<source>The new model was not adopted. %1</source>
<translation>未采用新模型。%L1</translation>
</message>
<message>
<location filename="../../app/training/adoption.py" />
<source>, despite: %1</source>
<translation>, despite: %1</translation>
</message>
<message>
<location filename="../../app/training/checkpoint.py" />
<source>%1 holds no training run to resume. Start one without --resume.</source>
<translation>%1 中没有可继续的训练。请不加 --resume 重新开始。</translation>
</message>
<message>
<location filename="../../app/training/checkpoint.py" />
<source>%1 is damaged, so this run cannot be resumed.</source>
<translation>%1 已损坏，本次训练无法继续。</translation>
</message>
<message>
<location filename="../../app/training/collection.py" />
<source>%1 added from Review.</source>
<translation>已从“复核”添加 %L1。</translation>
</message>
<message>
<location filename="../../app/training/collection.py" />
<source>%1 brought up to date.</source>
<translation>已更新 %L1。</translation>
</message>
<message>
<location filename="../../app/training/collection.py" />
<source>%1 left until every defect in view is reviewed and classed.</source>
<translation>有 %L1暂未加入，要等画面中的每个疵点都复核并归类。</translation>
</message>
<message>
<location filename="../../app/training/collection.py" />
<source>%1 left out: gone, changed, or with a fault that has no box.</source>
<translation>有 %L1未加入：已丢失、已改动，或有疵点没有标注框。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 of %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>On %1 that training never saw.</source>
<translation>基于训练从未见过的 %L1。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 test picture</source>
<translation>%1 张测试图片</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 test pictures</source>
<translation>%1 张测试图片</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>On %1, as the data has no test pictures. They also tuned the new model, which flatters it a little.</source>
<translation>数据中没有测试图片，因此基于 %L1。它们也用于调整新模型，所以新模型的成绩略为偏高。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 validation picture</source>
<translation>%1 张验证图片</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 validation pictures</source>
<translation>%1 张验证图片</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 got worse: %2 → %3.</source>
<translation>“%L1”变差了：%L2 → %L3。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>The new model no longer has these classes: %1.</source>
<translation>新模型不再有这些类别：%1。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Too few pictures to be sure: %1 with %2, where it takes %3 of each.</source>
<translation>图片太少，难下定论：%L1，%L2，而两者各需 %3。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 fault</source>
<translation>%1 个疵点</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>%1 faults</source>
<translation>%1 个疵点</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Not tried, and perhaps forgotten: %1.</source>
<translation>未经测试，可能已被遗忘：%1。</translation>
</message>
<message>
<location filename="../../app/training/comparison.py" />
<source>Found: %1</source>
<translation>检出：%1</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>There are %1 problems in all.</source>
<translation>共有 %1 个问题。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>A split of %1 needs both train and val above 0.</source>
<translation>划分比例 %1 中，训练集和验证集都必须大于 0。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>%1: no picture has a label, and training needs faults to learn from.%2</source>
<translation>%1：没有一张图片有标注，而训练需要有疵点可学。%2</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>%1 kept out of %2, being in %3 too: %4.</source>
<translation>有 %L1同时在%L3中，因此不放入 %2：%4。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>%1 has too few faults: one must be held out to judge the model, so a class needs at least two pictures of different faults. Label more pictures.</source>
<translation>%1 的疵点太少：必须留出一个来评估模型，所以一个类别至少要有两张不同疵点的图片。请多标注一些图片。</translation>
</message>
<message>
<location filename="../../app/training/dataset.py" />
<source>%1 no longer held out or used, being akin to train: %2.</source>
<translation>有 %L1与训练集过于相似，不再留出或使用：%2。</translation>
</message>
<message>
<location filename="../../app/training/evaluation.py" />
<source>The data has no labelled `%1` pictures. Leave --split out to score on val.</source>
<translation>数据中没有带标注的 `%1` 图片。去掉 --split 即可在验证集上评估。</translation>
</message>
<message>
<location filename="../../app/training/evaluation.py" />
<source>The data has the class `%1`, and the model only %2.</source>
<translation>数据中有类别 `%1`，而模型只有 %2。</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>%1 found more than once: %2.</source>
<translation>有 %L1重复出现：%2。</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>%1 with a box under %2 pixels wide, perhaps a slip: %3.</source>
<translation>有 %L1的标注框宽度不足 %2 像素，可能是误操作：%3。</translation>
</message>
<message>
<location filename="../../app/training/health.py" />
<source>Fewer than %1 faults to learn from</source>
<translation>可供学习的疵点少于 %1 个</translation>
</message>
<message>
<location filename="../../app/training/importers/__init__.py" />
<source>There is no %1.</source>
<translation>找不到 %1。</translation>
</message>
<message>
<location filename="../../app/training/importers/__init__.py" />
<source>%1 is no label file, ZIP or TAR. Extract it, and choose its folder.</source>
<translation>%1 不是标注文件、ZIP 或 TAR。请先解压，再选择其文件夹。</translation>
</message>
<message>
<location filename="../../app/training/importers/__init__.py" />
<source>%1 describes several sets: %2. Choose one of these files.</source>
<translation>%1 描述了多个数据集：%2。请选择其中一个文件。</translation>
</message>
<message>
<location filename="../../app/training/importers/__init__.py" />
<source>%1 holds no pictures. Choose the folder that holds both pictures and labels.</source>
<translation>%1 中没有图片。请选择同时含有图片和标注的文件夹。</translation>
</message>
<message>
<location filename="../../app/training/importers/__init__.py" />
<source>%1 has no label files of YOLO, Pascal VOC, COCO or LabelMe. Choose the folder that holds both pictures and labels, or mark the faults on the Label page.</source>
<translation>%1 中没有 YOLO、Pascal VOC、COCO 或 LabelMe 标注文件。请选择同时含有图片和标注的文件夹，或在“标注”页标出疵点。</translation>
</message>
<message>
<location filename="../../app/training/importers/archive.py" />
<source>%1 is damaged or encrypted. Extract it, and choose its folder.</source>
<translation>%1 已损坏或已加密。请先解压，再选择其文件夹。</translation>
</message>
<message>
<location filename="../../app/training/importers/archive.py" />
<source>%1 cannot be extracted: %2.</source>
<translation>无法解压 %1：%L2。</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>an entry lacks `%1`</source>
<translation>有一项缺少 `%1`</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>%1: two `images` have the same `id`, so their faults cannot be told apart.</source>
<translation>%1：有两个 `images` 的 `id` 相同，无法区分它们的疵点。</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>%1, annotation %2</source>
<translation>%1，标注 %2</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>%1: `image_id` %2 is not among the `images`.</source>
<translation>%L1：`image_id` %2 不在 `images` 中。</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>%1: `category_id` %2 is not among the `categories`.</source>
<translation>%L1：`category_id` %2 不在 `categories` 中。</translation>
</message>
<message>
<location filename="../../app/training/importers/coco.py" />
<source>%1, image %2</source>
<translation>%1，图片 %2</translation>
</message>
<message>
<location filename="../../app/training/importers/cvat.py" />
<source>%1 holds video tracks. Export the task as CVAT for images.</source>
<translation>%1 含有视频轨迹。请按 CVAT for images 格式导出该任务。</translation>
</message>
<message>
<location filename="../../app/training/importers/labelme.py" />
<source>%1: `shapes` must be a list.</source>
<translation>%1：`shapes` 必须是列表。</translation>
</message>
<message>
<location filename="../../app/training/importers/labelme.py" />
<source>%1, shape %2</source>
<translation>%1，形状 %2</translation>
</message>
<message>
<location filename="../../app/training/importers/labelme.py" />
<source>%1: expected `points`, as pairs of numbers.</source>
<translation>%L1：应有 `points`，且为成对的数字。</translation>
</message>
<message>
<location filename="../../app/training/importers/listing.py" />
<source>%1 may mean %2 or %3. Rename one of them.</source>
<translation>%1 可能指 %2，也可能指 %3。请给其中一个改名。</translation>
</message>
<message>
<location filename="../../app/training/importers/listing.py" />
<source>%1 holds no pictures.</source>
<translation>%1 中没有图片。</translation>
</message>
<message>
<location filename="../../app/training/importers/listing.py" />
<source>and %1 more</source>
<translation>and %1 more</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1, line %2: it is not valid JSON (%3).</source>
<translation>%1，第 %2 行：不是有效的 JSON（%3）。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1 is not JSON in UTF-8. Save it again with the encoding UTF-8.</source>
<translation>%1 不是 UTF-8 编码的 JSON。请用 UTF-8 编码重新保存。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: its picture `%2` is not in the set. Add the picture, or take its labels out.</source>
<translation>%L1：它的图片 `%2` 不在数据集中。请加入该图片，或删去它的标注。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1 left out, as no label file says whether there is a fault: %2.</source>
<translation>有 %L1未使用，因为没有标注文件说明其中有无疵点：%2。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: the stated size, %2 × %3, disagrees with the upright image %4, which its EXIF tag turns to %5 × %6. If the boxes were drawn on the upright image, swap the width and the height. If not, remove the image's orientation tag.</source>
<translation>%L1：所写尺寸 %2 × %3 与摆正后的图片 %4 不符，其 EXIF 标签将它转为 %5 × %6。如果框是在摆正的图片上画的，请对调宽和高；否则请删除图片的方向标签。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: the fault has no class.</source>
<translation>%L1：疵点没有类别。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: expected the corners of a box or of a polygon, as numbers.</source>
<translation>%L1：应为矩形或多边形的顶点坐标（数字）。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: the box has no width or no height.</source>
<translation>%L1：标注框没有宽度或高度。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: these look like shares of the picture, where pixels are expected.</source>
<translation>%L1：这些数看起来是比例，而这里应为像素。</translation>
</message>
<message>
<location filename="../../app/training/importers/outlines.py" />
<source>%1: the box lies outside the picture of %2 × %3 pixels.</source>
<translation>%L1：标注框超出了 %2 × %3 像素的图片。</translation>
</message>
<message>
<location filename="../../app/training/importers/voc.py" />
<source>%1 in no list of ImageSets went to train: %2.</source>
<translation>有 %L1不在 ImageSets 的任何列表中，已归入训练集：%2。</translation>
</message>
<message>
<location filename="../../app/training/importers/voc.py" />
<source>%1, line %2: it is not valid XML.</source>
<translation>%1，第 %2 行：不是有效的 XML。</translation>
</message>
<message>
<location filename="../../app/training/importers/voc.py" />
<source>%1, line %2</source>
<translation>%1，第 %2 行</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1 lacks `names`, the list of its classes.</source>
<translation>%1 缺少类别列表 `names`。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1: `nc` is %2, but `names` has %3. Correct one of them.</source>
<translation>%1：`nc` 为 %2，但 `names` 有 %3 个。请改正其中之一。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1 lacks `train`, its folder of pictures.</source>
<translation>%1 缺少图片文件夹 `train`。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>`%1` is not here, so the folders beside %2 are used.</source>
<translation>本机没有 `%1`，因此使用 %2 旁边的文件夹。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1 does not name its classes. Add a classes.txt with one name a line, or a data.yaml.</source>
<translation>%1 没有给出类别名称。请添加每行一个名称的 classes.txt，或 data.yaml。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1: there is no folder `%2`.</source>
<translation>%1：没有文件夹 `%2`。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1, line %2: there is no picture `%3`.</source>
<translation>%1，第 %2 行：没有图片 `%3`。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1 without a label file left out of test.</source>
<translation>%L1没有标注文件，未列入 test。</translation>
</message>
<message>
<location filename="../../app/training/importers/yolo.py" />
<source>%1 without a label file taken for good cloth: %2.</source>
<translation>有 %L1没有标注文件，按良品布处理：%2。</translation>
</message>
<message>
<location filename="../../app/training/job.py" />
<source>%1 cannot be written: %2. Mend that, then resume.</source>
<translation>无法写入 %1：%L2。请解决后继续。</translation>
</message>
<message>
<location filename="../../app/training/job.py" />
<source>%1 already holds a model or a training run. Add --resume, or choose another folder.</source>
<translation>%1 中已有模型或训练。请加上 --resume，或另选文件夹。</translation>
</message>
<message>
<location filename="../../app/training/job.py" />
<source>, in %1 processes</source>
<translation>, in %1 processes</translation>
</message>
<message>
<location filename="../../app/training/job.py" />
<source>Training %1 on %2 pictures, on %3%4.</source>
<translation>正在用 %2 张图片训练 %1，设备：%3%4。</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>%1, line %2 (`%3`): %4.</source>
<translation>%1，第 %2 行（`%3`）：%L4。</translation>
</message>
<message>
<location filename="../../app/training/labels.py" />
<source>the class must be a whole number from 0 to %1</source>
<translation>类别必须是 0 到 %1 之间的整数</translation>
</message>
<message>
<location filename="../../app/training/learner.py" />
<source>The loss is no longer a number at step %1. %2</source>
<translation>第 %1 步时损失不再是有效数值。%L2</translation>
</message>
<message>
<location filename="../../app/training/learner.py" />
<source>The weights are no longer numbers at step %1. %2</source>
<translation>第 %1 步时权重不再是有效数值。%L2</translation>
</message>
<message>
<location filename="../../app/training/origins.py" />
<source>%1 was written by a newer Loomsight. Update this one.</source>
<translation>%1 由更新版本的 Loomsight 写入。请升级。</translation>
</message>
<message>
<location filename="../../app/training/origins.py" />
<source>%1 is damaged. Delete it, and collect from Review again.</source>
<translation>%1 已损坏。请删除它，再从“复核”重新收集。</translation>
</message>
<message>
<location filename="../../app/training/packing.py" />
<source>mAP50 on val: %1 in float, %2 in int8.</source>
<translation>验证集 mAP50：浮点 %1，int8 %2。</translation>
</message>
<message>
<location filename="../../app/training/process.py" />
<source>This training seems to be running in another window. (%1)</source>
<translation>这次训练似乎正在另一个窗口中运行。（%1）</translation>
</message>
<message>
<location filename="../../app/training/process.py" />
<source>Training broke off unexpectedly. Try Resume; if it recurs, report %1.</source>
<translation>训练意外中断。请试试“继续”；如再次发生，请提交 %1。</translation>
</message>
<message>
<location filename="../../app/training/runs.py" />
<source>%1 is missing or damaged. Start a new training.</source>
<translation>%1 缺失或已损坏。请开始新的训练。</translation>
</message>
<message>
<location filename="../../app/training/runs.py" />
<source>Training cannot start from %1. Choose another model to start from.</source>
<translation>无法从 %1 开始训练。请另选起始模型。</translation>
</message>
<message>
<location filename="../../app/training/runs.py" />
<source>trained %1</source>
<translation>训练于 %1</translation>
</message>
<message>
<location filename="../../app/training/sample.py" />
<source>%1: %2. Replace the file, or take it out of the data set.</source>
<translation>%1：%L2。请替换该文件，或把它移出数据集。</translation>
</message>
<message>
<location filename="../../app/training/screening_trainer.py" />
<source>The screening loss is not finite at step %1. Use another --seed.</source>
<translation>筛查损失在第 %1 步不是有限值。请换一个 --seed。</translation>
</message>
<message>
<location filename="../../app/training/shelves.py" />
<source>%1 added.</source>
<translation>已添加 %L1。</translation>
</message>
<message>
<location filename="../../app/training/shelves.py" />
<source>%1 in the set already.</source>
<translation>%1 张已在数据集中。</translation>
</message>
<message>
<location filename="../../app/training/shelves.py" />
<source>A class needs a name of 1 to %1 letters.</source>
<translation>类别名称须为 1 到 %1 个字。</translation>
</message>
<message>
<location filename="../../app/training/splitting.py" />
<source>%1 is damaged. Delete it to split %2 afresh.</source>
<translation>%1 已损坏。删除它即可重新划分 %2。</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>There is no model `%1`. %2</source>
<translation>没有模型 `%1`。%L2</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>%1 has a width of its own. Leave --width out, or use it with --model prc-light.</source>
<translation>%L1 有固定的宽度。请去掉 --width，或与 --model prc-light 一起使用。</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>`%1` has no ImageNet trunk. Leave --init out to train it from scratch.</source>
<translation>`%1` 没有 ImageNet 主干。去掉 --init 即可从头训练。</translation>
</message>
<message>
<location filename="../../app/training/start.py" />
<source>Training can start only from a model folder, and %1 is not one.</source>
<translation>训练只能从模型文件夹开始，而 %1 不是模型文件夹。</translation>
</message>
<message>
<location filename="../../app/training/trainer.py" />
<source>The run in %1 has other classes than %2, so it cannot go on.</source>
<translation>%1 中的训练与 %2 的类别不同，无法继续。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: expected indented `key: value` lines, not `%2`.</source>
<translation>%L1：应为缩进的 `key: value` 行，而不是 `%2`。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2: %3` is not a known key. %4</source>
<translation>%L1：`%2: %3` 不是已知的键。%L4</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is set twice. Keep one of them.</source>
<translation>%L1：`%2` 设置了两次。请只保留一个。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is not a length from %3 to %4 mm. Write a plain number of millimetres, or add cm or in.</source>
<translation>%L1：`%2` 不是 %3 到 %4 毫米之间的长度。请直接写毫米数，或加上 cm 或 in。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is not a whole number from %3 to %4.</source>
<translation>%L1：`%2` 不是 %3 到 %4 之间的整数。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is not a number from %3 to %4.</source>
<translation>%L1：`%2` 不是 %3 到 %4 之间的数。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is ambiguous. Write `%3`, or fewer decimals.</source>
<translation>%1：`%2` 有歧义。请写成 `%3`，或减少小数位数。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is not known. %3</source>
<translation>%L1：无法识别 `%2`。%L3</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: numbered names must count from 0 without gaps, not %2.</source>
<translation>%1：带编号的名称必须从 0 开始连续编号，而不是 %2。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: expected a list of names, such as [hole, stain].</source>
<translation>%1：应为名称列表，如 [hole, stain]。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` stands twice. Give each class its own name.</source>
<translation>%1：`%2` 出现了两次。每个类别要有各自的名称。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is neither true nor false.</source>
<translation>%L1：`%2` 既不是 true 也不是 false。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is not above 0 and at most 1. Write it like 0.35 or 35%.</source>
<translation>%L1：`%2` 必须大于 0 且不超过 1。请写成 0.35 或 35% 这样。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>%1: `%2` is ambiguous. Write `%3%`, or a share of at most `1.0`.</source>
<translation>%L1：`%2` 有歧义。请写 `%3%`，或不超过 `1.0` 的比例。</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>Did you mean `%1`?</source>
<translation>是不是想写 `%1`？</translation>
</message>
<message>
<location filename="../../app/typed_values.py" />
<source>Use one of: %1.</source>
<translation>请用以下之一：%1。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1 is too large: %2 tabs, with an indentation of %3 spaces.</source>
<translation>%1 太大：有 %2 个制表符，缩进为 %3 个空格。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1 must hold one set of `key: value` lines.</source>
<translation>%1 必须只含一组 `key: value` 行。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1 is too large. With its aliases expanded, the limits are %2 values, %3 characters in one value, and %4 characters in total.</source>
<translation>%1 太大。展开别名后，最多只能有 %2 个值，每个值 %3 个字符，总共 %4 个字符。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1, line %2 (`%3`): %4. Check the indentation, brackets and quotes there.</source>
<translation>%1，第 %2 行（`%3`）：%4。请检查该处的缩进、括号和引号。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1 is not a plain YAML file.</source>
<translation>%1 不是普通的 YAML 文件。</translation>
</message>
<message>
<location filename="../../app/typed_yaml.py" />
<source>%1, line %2: `%3` is set twice. Keep one of them.</source>
<translation>%1，第 %2 行：`%3` 设置了两次。请只保留一个。</translation>
</message>
<message>
<location filename="../../app/upkeep/backup.py" />
<source>%1 exists already, and a backup overwrites nothing. Choose another name.</source>
<translation>%1 已存在，备份不会覆盖任何文件。请另取名称。</translation>
</message>
<message>
<location filename="../../app/upkeep/backup.py" />
<source>%1 was written, but without the station file, which cannot be read. %2</source>
<translation>%1 已写入，但不含工位文件，因为该文件无法读取。%L2</translation>
</message>
<message>
<location filename="../../app/upkeep/backup.py" />
<source>a row of `%1` belongs to nothing</source>
<translation>`%1` 中有一行没有归属</translation>
</message>
<message>
<location filename="../../app/upkeep/backup.py" />
<source>The record is damaged (%1), so no backup was made. Restore the last good one.</source>
<translation>记录已损坏（%L1），因此没有备份。请恢复最近一份完好的备份。</translation>
</message>
<message>
<location filename="../../app/upkeep/doctor.py" />
<source>The check itself failed: %1.</source>
<translation>检查本身出错：%1。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>%1 was not tried, since an inspection is running.</source>
<translation>正在检验，因此没有测试 %L1。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>%1 answers, and waits for its trigger.</source>
<translation>%1 有响应，正在等待触发。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>The watched folder %1 is there.</source>
<translation>监视的文件夹 %1 存在。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>%1 sends pictures of %2 × %3.</source>
<translation>%L1 送出 %2 × %3 的图像。</translation>
</message>
<message>
<location filename="../../app/upkeep/line_checks.py" />
<source>Its first could not be inspected: %1.</source>
<translation>它的第一幅图像无法检验：%L1。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>These are missing: %1.</source>
<translation>缺少：%1。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>These are not the versions that Loomsight needs: %1.</source>
<translation>以下版本不符合 Loomsight 的要求：%1。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>Python %1 has the %2 that are needed.</source>
<translation>Python %1 已具备所需的 %2 个程序库。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>`detect` works without them. On Debian and Ubuntu: sudo apt install %1</source>
<translation>没有它们 `detect` 也能运行。在 Debian 和 Ubuntu 上：sudo apt install %1</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>The window cannot open without %1.</source>
<translation>缺少 %1，窗口无法打开。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>%1 has no VNNI instructions for 8-bit arithmetic. Cores: %2.</source>
<translation>%1 没有用于 8 位运算的 VNNI 指令。核心数：%2。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>%1 does 8-bit arithmetic in full. Cores: %2.</source>
<translation>%1 完整支持 8 位运算。核心数：%2。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>NVIDIA cards: %1.</source>
<translation>NVIDIA 显卡：%1 张。</translation>
</message>
<message>
<location filename="../../app/upkeep/machine_checks.py" />
<source>%1 loads in %2 s on %3, and takes %4 ms for a picture of %5 × %6.</source>
<translation>%L1 在 %3 上加载用时 %2 秒，检验一张 %5 × %6 的图片用时 %4 毫秒。</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>%1 cannot be restored: %2. Nothing was changed.</source>
<translation>无法恢复 %1：%L2。未做任何更改。</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>it holds %1, which no backup does</source>
<translation>其中含有备份不应有的 %1</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>it needs %1 of free space in %2</source>
<translation>需要 %2 中有 %1 的可用空间</translation>
</message>
<message>
<location filename="../../app/upkeep/restore.py" />
<source>its record is damaged (%1)</source>
<translation>其中的记录已损坏（%L1）</translation>
</message>
<message>
<location filename="../../app/upkeep/settings.py" />
<source>%1: `%2` is ambiguous. Write it with no separator, or fewer decimals.</source>
<translation>%L1：`%2` 有歧义。请不要写分隔符，或少写几位小数。</translation>
</message>
<message>
<location filename="../../app/upkeep/settings.py" />
<source>%1: `%2` is not a size of at least 0.1 GB. Write it like 200 or 1.5 TB.</source>
<translation>%L1：`%2` 不是至少 0.1 GB 的容量。请写成 200 或 1.5 TB 这样。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>%1 are free for %2.</source>
<translation>%2 有 %1 可用空间。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Pictures and video take %1, under a disk budget.</source>
<translation>图片和视频占用 %1，已设磁盘限额。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Pictures and video take %1. No disk budget is set, so all are kept.</source>
<translation>图片和视频占用 %1。未设磁盘限额，因此全部保留。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>%1 takes %2, and is never deleted by itself.</source>
<translation>%1 占用 %2，不会被自动删除。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>%1 is damaged: %2.</source>
<translation>%1 已损坏：%L2。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>It is sound, and takes %1. Rolls: %2.</source>
<translation>记录完好，占用 %1。布卷数：%2。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>It says %1 UTC, but a run is on record from %2 UTC.</source>
<translation>现在是 %1 UTC，但记录中有一次 %2 UTC 的检验。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>It says %1, and nothing on record is later.</source>
<translation>现在是 %1，记录中没有更晚的内容。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>They stand in %1. Who may read that is not checked on Windows.</source>
<translation>密码保存在 %1。在 Windows 上不检查谁能读取它。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Other users can read or change %1.</source>
<translation>其他用户可以读取或修改 %1。</translation>
</message>
<message>
<location filename="../../app/upkeep/station_checks.py" />
<source>Only its owner can read %1.</source>
<translation>只有所有者能读取 %1。</translation>
</message>
<message>
<location filename="../../ui/background.py" />
<source>Something unexpected went wrong (%1). Try again; if it recurs, report this text.</source>
<translation>发生意外错误（%1）。请重试；如再次发生，请上报这段文字。</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>Stop the inspection first, then %1.</source>
<translation>请先停止检验，再%L1。</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>Not inspected. %1</source>
<translation>未检验。%L1</translation>
</message>
<message>
<location filename="../../ui/controller.py" />
<source>%1 more are in results.json.</source>
<translation>另有 %1 项见 results.json。</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>%1 frame</source>
<translation>%1 帧</translation>
</message>
<message>
<location filename="../../ui/inspect_page.py" />
<source>%1 frames</source>
<translation>%1 帧</translation>
</message>
<message>
<location filename="../../ui/label_page.py" />
<source>Not added: %1.</source>
<translation>未添加：%L1。</translation>
</message>
<message>
<location filename="../../ui/line/cameras.py" />
<source>Camera %1</source>
<translation>相机 %1</translation>
</message>
<message>
<location filename="../../ui/line/upkeep.py" />
<source>The logs are in %1, but this PC cannot open a folder.</source>
<translation>日志在 %1，但本机无法打开文件夹。</translation>
</message>
<message>
<location filename="../../ui/looks.py" />
<source>%1 waits for its trigger. Run the line, and try again.</source>
<translation>%1 正在等待触发。请开动生产线后重试。</translation>
</message>
<message>
<location filename="../../ui/records/reporting.py" />
<source>The report is saved as %1, but this PC has nothing to open a PDF with.</source>
<translation>报告已保存为 %1，但本机没有能打开 PDF 的程序。</translation>
</message>
<message>
<location filename="../../ui/roll_work.py" />
<source>`%1` is not a metre mark. Type a number such as 12.5, or nothing.</source>
<translation>`%1` 不是米数。请输入数字（如 12.5），或留空。</translation>
</message>
<message>
<location filename="../../ui/roll_work.py" />
<source>The results in %1 cannot be found. Look for them under History.</source>
<translation>找不到 %1 中的结果。请到“历史”页查找。</translation>
</message>
<message>
<location filename="../../ui/source_choice.py" />
<source>%1 files in %2</source>
<translation>%2 中的 %1 个文件</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>%1 sample</source>
<translation>%1 个样本</translation>
</message>
<message>
<location filename="../../ui/teach_dialog.py" />
<source>%1 samples</source>
<translation>%1 个样本</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1 problem</source>
<translation>%1 个问题</translation>
</message>
<message>
<location filename="../../ui/training/health_card.py" />
<source>%1 problems</source>
<translation>%1 个问题</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>%1 false alarm</source>
<translation>%1 个误报</translation>
</message>
<message>
<location filename="../../ui/training/versus.py" />
<source>%1 false alarms</source>
<translation>%1 个误报</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 view</source>
<translation>%1 个视图</translation>
</message>
<message>
<location filename="../../ui/verdict.py" />
<source>%1 views</source>
<translation>%1 个视图</translation>
</message>
</context>
</TS>
