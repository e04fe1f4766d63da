<?xml version="1.0"?>
<TmvapyChain version="2">
  <Tables fingerprint="a77a038c9ef9b0bbf05b6619ce43b7445c8f4990c08cd73593f2b83073ec5a91"/>
  <Tables fingerprint="9be7023aac9b6a07c6c0398326e4b7944f2abcfdd0ef88aceb76cf00607b7814"/>
  <Setup>
    <Setting key="program" type="" value="&quot;tmvapy&quot;"/>
    <Setting key="from_pixels" type="" value="true"/>
    <Setting key="tail_cuts_pe" type="MST-960px" value="[10.0,5.0]"/>
    <Setting key="min_size_pe" type="" value="80.0"/>
    <Setting key="max_distance_deg" type="MST-960px" value="2.25"/>
    <Setting key="atmosphere" type="" value="&quot;US standard&quot;"/>
    <Setting key="time_cleaning" type="" value="null"/>
  </Setup>
  <Column name="image_impact_m" use="filled"/>
  <Column name="image_length_deg" use="present"/>
  <Column name="image_psi_rad" use="present"/>
  <Column name="image_size_pe" use="present"/>
  <Column name="image_x_deg" use="present"/>
  <Column name="image_y_deg" use="present"/>
  <Column name="length_deg" use="present"/>
  <Column name="n_images" use="present"/>
  <Column name="width_deg" use="present"/>
  <Stage name="crossing" rows="events">
    <Working name="image_crossing__point_x"/>
    <Working name="image_crossing__point_y"/>
    <Working name="image_crossing__axis_x"/>
    <Working name="image_crossing__axis_y"/>
    <Working name="image_crossing__along"/>
    <Working name="image_crossing__across"/>
    <Working name="image_crossing__xx"/>
    <Working name="image_crossing__yy"/>
    <Working name="image_crossing__xy"/>
    <Working name="of_crossing__xx"/>
    <Working name="of_crossing__yy"/>
    <Working name="of_crossing__xy"/>
    <Working name="of_crossing__pull_x"/>
    <Working name="of_crossing__pull_y"/>
    <Working name="of_crossing__crosses"/>
    <Result name="image_crossing__point_x" expression="image_x_deg"/>
    <Result name="image_crossing__point_y" expression="image_y_deg"/>
    <Result name="image_crossing__axis_x" expression="cos(image_psi_rad)"/>
    <Result name="image_crossing__axis_y" expression="sin(image_psi_rad)"/>
    <Result name="image_crossing__along" expression="(0) + 0*(image_crossing__point_x + image_crossing__point_y)"/>
    <Result name="image_crossing__across" expression="image_size_pe"/>
    <Result name="image_crossing__xx" expression="image_crossing__along*sq(image_crossing__axis_x) + image_crossing__across*sq(image_crossing__axis_y)"/>
    <Result name="image_crossing__yy" expression="image_crossing__along*sq(image_crossing__axis_y) + image_crossing__across*sq(image_crossing__axis_x)"/>
    <Result name="image_crossing__xy" expression="(image_crossing__along - image_crossing__across)*image_crossing__axis_x*image_crossing__axis_y"/>
    <Result name="of_crossing__xx" expression="Sum$(image_crossing__xx)"/>
    <Result name="of_crossing__yy" expression="Sum$(image_crossing__yy)"/>
    <Result name="of_crossing__xy" expression="Sum$(image_crossing__xy)"/>
    <Result name="of_crossing__pull_x" expression="Sum$(image_crossing__xx*image_crossing__point_x + image_crossing__xy*image_crossing__point_y)"/>
    <Result name="of_crossing__pull_y" expression="Sum$(image_crossing__xy*image_crossing__point_x + image_crossing__yy*image_crossing__point_y)"/>
    <Result name="of_crossing__crosses" expression="(of_crossing__xx*of_crossing__yy - sq(of_crossing__xy)) &gt; 1e-06*sq((of_crossing__xx + of_crossing__yy))"/>
    <Result name="crossing_x_deg" expression="(of_crossing__yy*of_crossing__pull_x - of_crossing__xy*of_crossing__pull_y)/(of_crossing__crosses*(of_crossing__xx*of_crossing__yy - sq(of_crossing__xy)))"/>
    <Result name="crossing_y_deg" expression="(of_crossing__xx*of_crossing__pull_y - of_crossing__xy*of_crossing__pull_x)/(of_crossing__crosses*(of_crossing__xx*of_crossing__yy - sq(of_crossing__xy)))"/>
    <Result name="opening" expression="of_crossing__crosses ? (of_crossing__xx*of_crossing__yy - sq(of_crossing__xy))/sq((of_crossing__xx + of_crossing__yy)) : 0"/>
  </Stage>
  <Stage name="light" rows="images">
    <Forest md5="15bec44ca6fd7c0c358e3b87f25d60f6"/>
    <Estimate name="image_yield"/>
    <Result name="image_energy_tev" expression="image_size_pe*10^image_yield"/>
    <Result name="energy_tev" expression="10^(Sum$(log10(image_energy_tev))/n_images)"/>
  </Stage>
  <Stage name="class" rows="events">
    <Input name="reconstructed" expression="or(n_images &gt; 0, 0) != 0"/>
    <Forest md5="b8356188d217520f5523d7a0a4ff8414"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
