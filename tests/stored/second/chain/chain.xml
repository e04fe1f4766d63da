<?xml version="1.0"?>
<TmvapyChain version="1">
  <Tables fingerprint="93eac405af7548a3dc770eda9d004479c5536681b08330ee155bb1ff8b33b6e6"/>
  <Tables fingerprint="a63c24bd6d044f86ef5f804b5a4a425d5f2345729bff9039eb7a58e1df892750"/>
  <Setup>
    <Setting key="program" type="" value="&quot;tmvapy&quot;"/>
    <Setting key="from_pixels" type="" value="true"/>
    <Setting key="tail_cuts_pe" type="HESS-like" value="[10.0,5.0]"/>
    <Setting key="min_size_pe" type="" value="80.0"/>
    <Setting key="max_distance_deg" type="HESS-like" value="2.25"/>
    <Setting key="atmosphere" type="" value="&quot;US standard&quot;"/>
    <Setting key="time_cleaning" type="" value="null"/>
  </Setup>
  <Column name="MRSL" use="filled"/>
  <Column name="MRSW" use="filled"/>
  <Column name="energy_tev" use="filled"/>
  <Column name="image_impact_m" use="filled"/>
  <Column name="image_size_pe" use="present"/>
  <Stage name="light" rows="images" flag="image_light_ok">
    <Forest md5="fdeea2e158d92d733cb9f4e1ecaf87d1"/>
    <Estimate name="image_yield"/>
    <Result name="energy_tev" expression="10^(Sum$(image_light_ok*(image_yield + log10(image_size_pe)))/Sum$(image_light_ok))"/>
    <Result name="has_energy" expression="Sum$(image_light_ok) &gt; 0"/>
  </Stage>
  <Stage name="class" rows="events" flag="class_ok">
    <Input name="MRSW_or_0" expression="MRSW"/>
    <Input name="MRSL_or_0" expression="MRSL"/>
    <Input name="reconstructed" expression="(has_energy) != 0"/>
    <Forest md5="184165390b5a4a61acb946995b8c4d8c"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
