<?xml version="1.0"?>
<TmvapyChain version="1">
  <Tables fingerprint="d2fd92fc25afeac1eb78e857a351c5b483a3213fd64172633ec5c780ffc09fff"/>
  <Tables fingerprint="d3c0e7a6730a991c21d5d3038b93d6f2dfc95634cd5a3620ada5d9dbd8182511"/>
  <Setup>
    <Setting key="program" type="" value="&quot;tmvapy&quot;"/>
    <Setting key="from_pixels" type="" value="true"/>
    <Setting key="tail_cuts_pe" type="HESS-like" value="[10.0,5.0]"/>
    <Setting key="min_size_pe" type="" value="30.0"/>
    <Setting key="max_distance_deg" type="HESS-like" value="90.0"/>
    <Setting key="atmosphere" type="" value="&quot;US standard&quot;"/>
    <Setting key="time_cleaning" type="" value="null"/>
  </Setup>
  <Column name="image_charge_std_pe" use="filled"/>
  <Column name="image_concentration_cog" use="filled"/>
  <Column name="image_concentration_core" use="filled"/>
  <Column name="image_concentration_pixel" use="filled"/>
  <Column name="image_fit_across_deg" use="filled"/>
  <Column name="image_fit_along_deg" use="filled"/>
  <Column name="image_fit_flare" use="filled"/>
  <Column name="image_fit_halo" use="filled"/>
  <Column name="image_fit_length_deg" use="filled"/>
  <Column name="image_fit_misfit" use="filled"/>
  <Column name="image_fit_seen_pe" use="filled"/>
  <Column name="image_fit_size_pe" use="filled"/>
  <Column name="image_fit_skew" use="filled"/>
  <Column name="image_fit_stray_pe" use="filled"/>
  <Column name="image_fit_surroundings" use="filled"/>
  <Column name="image_fit_tilt_error_rad" use="filled"/>
  <Column name="image_fit_tilt_rad" use="filled"/>
  <Column name="image_fit_time_slope_ns_deg" use="optional"/>
  <Column name="image_fit_width_deg" use="filled"/>
  <Column name="image_fit_worst_patch" use="filled"/>
  <Column name="image_fit_worst_pixel" use="filled"/>
  <Column name="image_kurtosis" use="filled"/>
  <Column name="image_leakage" use="filled"/>
  <Column name="image_leakage_2" use="filled"/>
  <Column name="image_length_deg" use="present"/>
  <Column name="image_n_islands" use="filled"/>
  <Column name="image_n_pixels" use="filled"/>
  <Column name="image_psi_rad" use="present"/>
  <Column name="image_size_pe" use="present"/>
  <Column name="image_skewness" use="filled"/>
  <Column name="image_tel_x_m" use="filled"/>
  <Column name="image_tel_y_m" use="filled"/>
  <Column name="image_time_slope_ns_deg" use="optional"/>
  <Column name="image_width_deg" use="present"/>
  <Column name="image_x_deg" use="present"/>
  <Column name="image_y_deg" use="present"/>
  <Column name="n_images" use="present"/>
  <Column name="size_pe" use="present"/>
  <Stage name="axes" rows="events" flag="">
    <Result name="image_log_size" expression="log10(image_size_pe)"/>
    <Result name="image_axis_rad" expression="image_psi_rad + image_fit_tilt_rad"/>
    <Result name="image_shift" expression="image_fit_across_deg*cos(image_fit_tilt_rad) - image_fit_along_deg*sin(image_fit_tilt_rad)"/>
    <Result name="image_x" expression="image_x_deg - image_shift*sin(image_axis_rad)"/>
    <Result name="image_y" expression="image_y_deg + image_shift*cos(image_axis_rad)"/>
    <Result name="image_cos" expression="cos(image_axis_rad)"/>
    <Result name="image_sin" expression="sin(image_axis_rad)"/>
    <Result name="image_roundness" expression="image_width_deg/image_length_deg"/>
    <Result name="image_density" expression="log10(image_size_pe/(image_width_deg*image_length_deg))"/>
    <Result name="image_fit_gain" expression="log10(image_fit_size_pe/image_size_pe)"/>
    <Result name="image_seen_gain" expression="log10(image_fit_seen_pe/image_size_pe)"/>
    <Result name="image_time_slope" expression="image_fit_time_slope_ns_deg != 0 ? image_fit_time_slope_ns_deg : image_time_slope_ns_deg"/>
    <Result name="image_w" expression="sqrt(image_size_pe)"/>
    <Result name="mean_tel_x" expression="Sum$(image_w*image_tel_x_m)/Sum$(image_w)"/>
    <Result name="mean_tel_y" expression="Sum$(image_w*image_tel_y_m)/Sum$(image_w)"/>
    <Result name="image_base_x" expression="(n_images &gt; 1)*(mean_tel_x - image_tel_x_m)"/>
    <Result name="image_base_y" expression="(n_images &gt; 1)*(mean_tel_y - image_tel_y_m)"/>
    <Result name="base_m2" expression="Sum$(image_w*(sq(image_base_x) + sq(image_base_y)))"/>
    <Result name="parallax" expression="Sum$(image_w*(image_base_x*image_x + image_base_y*image_y))/base_m2"/>
    <Result name="twist" expression="abs(Sum$(image_w*(image_base_x*image_y - image_base_y*image_x)))/base_m2"/>
    <Result name="image_sharpness" expression="image_size_pe*sq(1/max(image_roundness, 0.1) - 0.9)"/>
    <Result name="image_reach" expression="image_x*image_sin - image_y*image_cos"/>
    <Result name="xx" expression="Sum$(image_sharpness*sq(image_sin))/Sum$(image_sharpness)"/>
    <Result name="xy" expression="-Sum$(image_sharpness*image_sin*image_cos)/Sum$(image_sharpness)"/>
    <Result name="pull_x" expression="Sum$(image_sharpness*image_reach*image_sin)/Sum$(image_sharpness)"/>
    <Result name="pull_y" expression="-Sum$(image_sharpness*image_reach*image_cos)/Sum$(image_sharpness)"/>
    <Result name="opening" expression="(n_images &gt; 1)*max(xx*(1 - xx) - sq(xy), 1e-6)"/>
    <Result name="image_to_crossing" expression="(((1 - xx)*pull_x - xy*pull_y)/opening - image_x)*image_cos + ((xx*pull_y - xy*pull_x)/opening - image_y)*image_sin"/>
    <Result name="image_to_others" expression="image_base_x*image_cos + image_base_y*image_sin"/>
    <Result name="image_meeting" expression="(n_images &gt; 1)*max(-5, min(5, image_to_crossing))"/>
  </Stage>
  <Stage name="head" rows="images" flag="image_head_ok">
    <Input name="image_guess" expression="image_time_slope &lt; 0 ? -1 : 1"/>
    <Forest md5="0e6975fb246f03de23de7c78c5c7f081"/>
    <Estimate name="image_head"/>
    <Result name="image_side" expression="image_head &lt; 0 ? -image_guess : image_guess"/>
    <Result name="image_cos" expression="image_side*image_cos"/>
    <Result name="image_sin" expression="image_side*image_sin"/>
    <Result name="image_sureness" expression="abs(image_head)"/>
    <Result name="image_tail" expression="image_side*image_skewness"/>
    <Result name="image_skew" expression="image_side*image_fit_skew"/>
    <Result name="image_flare" expression="image_side*image_fit_flare"/>
    <Result name="image_peak" expression="image_side*image_fit_along_deg"/>
    <Result name="image_delay" expression="image_side*image_time_slope"/>
    <Result name="image_inward" expression="image_side*image_to_others"/>
  </Stage>
  <Stage name="disp" rows="images" flag="image_disp_ok">
    <Forest md5="739118d6d94052b89cd2c7ef6691843c"/>
    <Estimate name="image_disp"/>
    <Result name="image_source_x" expression="image_x + image_disp*image_cos"/>
    <Result name="image_source_y" expression="image_y + image_disp*image_sin"/>
  </Stage>
  <Stage name="spread" rows="images" flag="image_spread_ok">
    <Forest md5="261585dcf077d9ab0912ad6bf711b4cf"/>
    <Forest md5="62bfd2e63488ef919c989eec4a10fe48"/>
    <Estimate name="image_spread_along"/>
    <Estimate name="image_spread_across"/>
    <Result name="image_w_along" expression="0.5*image_spread_ok*exp(-2*image_spread_along)"/>
    <Result name="image_w_across" expression="image_spread_ok*exp(-2*image_spread_across)"/>
    <Result name="image_xx" expression="image_w_along*sq(image_cos) + image_w_across*sq(image_sin)"/>
    <Result name="image_yy" expression="image_w_along*sq(image_sin) + image_w_across*sq(image_cos)"/>
    <Result name="image_xy" expression="(image_w_along - image_w_across)*image_cos*image_sin"/>
    <Result name="xx" expression="Sum$(image_xx)"/>
    <Result name="yy" expression="Sum$(image_yy)"/>
    <Result name="xy" expression="Sum$(image_xy)"/>
    <Result name="pull_x" expression="Sum$(image_xx*image_source_x + image_xy*image_source_y)"/>
    <Result name="pull_y" expression="Sum$(image_xy*image_source_x + image_yy*image_source_y)"/>
    <Result name="x_deg" expression="(yy*pull_x - xy*pull_y)/(xx*yy - sq(xy))"/>
    <Result name="y_deg" expression="(xx*pull_y - xy*pull_x)/(xx*yy - sq(xy))"/>
    <Result name="spread_deg" expression="sqrt((xx + yy)/(xx*yy - sq(xy)))"/>
  </Stage>
  <Stage name="core" rows="events" flag="">
    <Result name="image_along" expression="(x_deg - image_x)*image_cos + (y_deg - image_y)*image_sin"/>
    <Result name="image_across" expression="(y_deg - image_y)*image_cos - (x_deg - image_x)*image_sin"/>
    <Result name="image_miss" expression="(n_images &gt; 1)*image_across"/>
    <Result name="image_overshoot" expression="(n_images &gt; 1)*(image_along - image_disp)"/>
    <Result name="image_offset" expression="hypot(image_along, image_across)"/>
    <Result name="image_dx" expression="(image_x - x_deg)/image_offset"/>
    <Result name="image_dy" expression="(image_y - y_deg)/image_offset"/>
    <Result name="image_guess_m" expression="image_offset/max(0.002, min(0.015, parallax))"/>
    <Result name="image_w" expression="image_spread_ok*sqrt(image_size_pe)"/>
    <Result name="image_core_xx" expression="image_w*(0.003 + sq(image_dy))"/>
    <Result name="image_core_yy" expression="image_w*(0.003 + sq(image_dx))"/>
    <Result name="image_core_xy" expression="-image_w*image_dx*image_dy"/>
    <Result name="core_xx" expression="Sum$(image_core_xx)"/>
    <Result name="core_yy" expression="Sum$(image_core_yy)"/>
    <Result name="core_xy" expression="Sum$(image_core_xy)"/>
    <Result name="pull_x" expression="Sum$(image_core_xx*(image_guess_m*image_dx - image_base_x) + image_core_xy*(image_guess_m*image_dy - image_base_y))"/>
    <Result name="pull_y" expression="Sum$(image_core_xy*(image_guess_m*image_dx - image_base_x) + image_core_yy*(image_guess_m*image_dy - image_base_y))"/>
    <Result name="core_u" expression="(core_yy*pull_x - core_xy*pull_y)/(core_xx*core_yy - sq(core_xy))"/>
    <Result name="core_v" expression="(core_xx*pull_y - core_xy*pull_x)/(core_xx*core_yy - sq(core_xy))"/>
    <Result name="image_reach_m" expression="(n_images &gt; 1)*hypot(core_u + image_base_x, core_v + image_base_y)"/>
    <Result name="image_depth" expression="image_offset/image_reach_m"/>
    <Result name="depth" expression="Sum$(image_w*image_offset)/Sum$(image_w*image_reach_m)"/>
    <Result name="mean_reach_m" expression="Sum$(image_w*image_reach_m)/Sum$(image_w)"/>
    <Result name="mean_overshoot" expression="Sum$(image_w*image_overshoot)/Sum$(image_w)"/>
    <Result name="image_pull" expression="sq(image_miss)*image_w_across + sq(image_overshoot)*image_w_along"/>
    <Result name="mismatch" expression="Sum$(image_pull)/n_images"/>
  </Stage>
  <Stage name="light" rows="images" flag="image_light_ok">
    <Input name="image_log_light" expression="image_log_size + image_fit_gain"/>
    <Forest md5="b1647721a096709ec84d3ebfcedcd32d"/>
    <Estimate name="image_yield"/>
    <Result name="image_w" expression="image_light_ok*sqrt(image_size_pe)"/>
    <Result name="total_weight" expression="Sum$(image_w)"/>
    <Result name="energy_tev" expression="10^(Sum$(image_w*(image_yield + image_log_light))/total_weight)"/>
  </Stage>
  <Stage name="refine" rows="images" flag="image_refine_ok">
    <Input name="log_energy" expression="log10(energy_tev)"/>
    <Forest md5="b0350c1bcbd81daf3458d63f8482eecc"/>
    <Forest md5="441e67cad5dc6dcbdbcf4ecaa9d6c083"/>
    <Estimate name="image_step"/>
    <Estimate name="image_gain"/>
    <Result name="image_w" expression="image_refine_ok*sqrt(image_size_pe)"/>
    <Result name="total_weight" expression="Sum$(image_w)"/>
    <Result name="x_deg" expression="x_deg + (n_images &gt; 1)*spread_deg*Sum$(image_w*image_step*image_cos)/total_weight"/>
    <Result name="y_deg" expression="y_deg + (n_images &gt; 1)*spread_deg*Sum$(image_w*image_step*image_sin)/total_weight"/>
    <Result name="mean_gain" expression="Sum$(image_w*image_gain)/total_weight"/>
    <Result name="energy_tev" expression="10^(log_energy + mean_gain)"/>
    <Result name="energy_scatter" expression="sqrt(Sum$(image_w*sq(image_gain - mean_gain))/total_weight)"/>
  </Stage>
  <Stage name="errors" rows="events" flag="errors_ok">
    <Input name="log_energy" expression="log10(energy_tev)"/>
    <Input name="least_sureness" expression="Min$(image_sureness)"/>
    <Input name="mean_leakage" expression="Sum$(image_w*image_leakage)/total_weight"/>
    <Input name="mean_fit_width" expression="Sum$(image_w*image_fit_width_deg)/total_weight"/>
    <Forest md5="02cdd061b2d62b5ab6a89e13e564ac1b"/>
    <Forest md5="6fa8efdd78a051bca42d509450f9af4f"/>
    <Estimate name="log_angle"/>
    <Estimate name="log_ratio"/>
    <Result name="direction_error_deg" expression="1.496*(errors_ok*exp(log_angle))"/>
    <Result name="energy_error" expression="1.037*(errors_ok*exp(log_ratio))"/>
  </Stage>
  <Stage name="shape" rows="images" flag="image_shape_ok">
    <Input name="image_miss_pull" expression="abs(image_miss)/(image_fit_tilt_error_rad &gt; 0 ? image_offset*image_fit_tilt_error_rad : 1)"/>
    <Forest md5="1e4d9160124bf767f8e3612bf3171dfa"/>
    <Estimate name="image_shape"/>
    <Result name="image_logit" expression="log((1.0001 + image_shape)/(1.0001 - image_shape))"/>
  </Stage>
  <Stage name="class" rows="events" flag="class_ok">
    <Input name="mean_logit" expression="Sum$(image_w*image_logit)/total_weight"/>
    <Input name="sum_logit" expression="Sum$(image_logit)"/>
    <Input name="min_logit" expression="Min$(image_logit)"/>
    <Input name="max_logit" expression="Max$(image_logit)"/>
    <Input name="stray" expression="Sum$(image_fit_stray_pe)/size_pe"/>
    <Input name="worst_patch" expression="Sum$(image_fit_worst_patch)/n_images"/>
    <Input name="halo" expression="Sum$(image_fit_halo)/sqrt(n_images)"/>
    <Input name="surroundings" expression="Sum$(image_fit_surroundings)/sqrt(n_images)"/>
    <Input name="reconstructed" expression="(total_weight &gt; 0) != 0"/>
    <Forest md5="2ecd1bf74af28f12b2f195982a2a3c8d"/>
    <Estimate name="class"/>
  </Stage>
</TmvapyChain>
