<?xml version="1.0"?>
<TmvapyChain version="1">
  <Setup>
    <Setting key="program" type="" value="&quot;tmvapy&quot;"/>
    <Setting key="from_pixels" type="" value="true"/>
    <Setting key="tail_cuts_pe" type="HESS-like" value="[10.0,5.0]"/>
    <Setting key="min_size_pe" type="" value="80.0"/>
    <Setting key="max_distance_deg" type="HESS-like" value="2.25"/>
    <Setting key="atmosphere" type="" value="&quot;US standard&quot;"/>
    <Setting key="time_cleaning" type="" value="null"/>
  </Setup>
  <Column name="n_images" use="present"/>
  <Column name="size_pe" use="present"/>
  <Column name="width_deg" use="present"/>
  <Stage name="energy" rows="events" flag="">
    <Result name="energy_tev" expression="size_pe/1000"/>
  </Stage>
  <Stage name="class" rows="events" flag="class_ok">
    <Input name="width_deg_or_0" expression="width_deg"/>
    <Input name="size_pe_or_0" expression="size_pe"/>
    <Input name="reconstructed" expression="(n_images &gt; 1) != 0"/>
    <Forest md5="b3c8a0941271b226ae64af62b135c4a6"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
