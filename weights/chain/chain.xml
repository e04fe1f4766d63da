<?xml version="1.0"?>
<TmvapyChain version="2">
  <Tables fingerprint="9d03595bf4f7081d85befef20a7b940e52f367a439d4e9547486a2860bd74bb2"/>
  <Tables fingerprint="15f7a945e852156d214d909a6ba5bd6e07f2fd7ad02014dadf3c3dcf53e6f5ac"/>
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
  <Stage name="light" rows="images">
    <Forest md5="403890dcca6250d393c59290d9a7a502"/>
    <Estimate name="image_yield"/>
  </Stage>
  <Stage name="energy" rows="events">
    <Working name="image_energy__weight"/>
    <Working name="image_energy__value0"/>
    <Result name="image_energy__weight" expression="sqrt(image_size_pe)"/>
    <Result name="image_energy__value0" expression="image_yield + log10(image_size_pe)"/>
    <Result name="log_energy" expression="Sum$(image_energy__weight*image_energy__value0)/Sum$(image_energy__weight + 0*image_energy__value0)"/>
    <Result name="energy_tev" expression="10^log_energy"/>
  </Stage>
  <Stage name="class" rows="events">
    <Input name="reconstructed" expression="or(energy_tev &gt; 0, 0) != 0"/>
    <Forest md5="c7324cdec76cee94d461910648c25108"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
