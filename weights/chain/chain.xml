<?xml version="1.0"?>
<TmvapyChain version="1">
  <Tables fingerprint="2b5fc84b3d54c26485fb8ffa469f958278062e9aefdc6494265fe00dc7f56780"/>
  <Tables fingerprint="1674008a4da78cba35f436da1c2e32583b5326da304c1732cdac723ebabd2dcd"/>
  <Setup>
    <Setting key="program" type="" value="&quot;tmvapy&quot;"/>
    <Setting key="from_pixels" type="" value="true"/>
    <Setting key="tail_cuts_pe" type="HESS-like" value="[10.0,5.0]"/>
    <Setting key="min_size_pe" type="" value="50.0"/>
    <Setting key="max_distance_deg" type="HESS-like" value="2.25"/>
    <Setting key="atmosphere" type="" value="&quot;US standard&quot;"/>
    <Setting key="time_cleaning" type="" value="null"/>
  </Setup>
  <Column name="MRSL" use="filled"/>
  <Column name="MRSLO" use="filled"/>
  <Column name="MRSW" use="filled"/>
  <Column name="MRSWO" use="filled"/>
  <Column name="Xmax" use="filled"/>
  <Column name="dE_E" use="filled"/>
  <Column name="energy_tev" use="filled"/>
  <Column name="image_impact_m" use="filled"/>
  <Column name="image_leakage" use="filled"/>
  <Column name="image_length_deg" use="present"/>
  <Column name="image_size_pe" use="present"/>
  <Stage name="light" rows="images" flag="image_light_ok">
    <Forest md5="403890dcca6250d393c59290d9a7a502"/>
    <Estimate name="image_yield"/>
    <Result name="image_weight" expression="image_light_ok*sqrt(image_size_pe)"/>
    <Result name="log_energy" expression="Sum$(image_weight*(image_yield + log10(image_size_pe)))/Sum$(image_weight)"/>
    <Result name="energy_tev" expression="10^log_energy"/>
    <Result name="has_energy" expression="Sum$(image_weight) &gt; 0"/>
  </Stage>
  <Stage name="class" rows="events" flag="class_ok">
    <Input name="MRSW_or_0" expression="MRSW"/>
    <Input name="MRSL_or_0" expression="MRSL"/>
    <Input name="MRSWO_or_0" expression="MRSWO"/>
    <Input name="MRSLO_or_0" expression="MRSLO"/>
    <Input name="Xmax_or_0" expression="Xmax"/>
    <Input name="dE_E_or_0" expression="dE_E"/>
    <Input name="reconstructed" expression="(has_energy) != 0"/>
    <Forest md5="8333610e0e0ae81af357c9731bcd1785"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
