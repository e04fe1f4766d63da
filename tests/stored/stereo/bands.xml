<?xml version="1.0"?>
<TmvapyModel version="1" selection="NImages &gt;= 2 &amp;&amp; (ErecS) &gt; 0 &amp;&amp; abs(Xoff) &lt; 90 &amp;&amp; abs(Yoff) &lt; 90">
  <Variable expression="NImages"/>
  <Variable expression="zenith_deg"/>
  <Variable expression="log10((ErecS))"/>
  <Variable expression="frame_log_energy - log10((ErecS))"/>
  <Variable expression="frame_energy_spread"/>
  <Variable expression="frame_log_size"/>
  <Variable expression="frame_opening"/>
  <Variable expression="frame_height"/>
  <Variable expression="frame_core"/>
  <Variable expression="frame_height*cos(zenith_deg*pi/180)"/>
  <Variable expression="frame_scaled_width"/>
  <Variable expression="frame_scaled_length"/>
  <Variable expression="frame_triggered"/>
  <Variable expression="frame_base"/>
  <Variable expression="frame_parallax"/>
  <Variable expression="frame_even_along"/>
  <Variable expression="frame_even_across"/>
  <Variable expression="frame_bright_along"/>
  <Variable expression="frame_bright_across"/>
  <Variable expression="frame_narrow_along"/>
  <Variable expression="frame_narrow_across"/>
  <Variable expression="frame_stored_along"/>
  <Variable expression="frame_stored_across"/>
  <Variable expression="frame_mean_disp_along"/>
  <Variable expression="frame_mean_disp_across"/>
  <Variable expression="frame_mean_disp_along/(1 + (frame_opening/6)^2)"/>
  <Variable expression="frame_mean_disp_along/(1 + (frame_opening/20)^2)"/>
  <Variable expression="frame_mean_along"/>
  <Variable expression="frame_mean_across"/>
  <Variable expression="frame_mean_offset"/>
  <Variable expression="frame_mean_miss"/>
  <Variable expression="frame_mean_log_size"/>
  <Variable expression="frame_mean_width"/>
  <Variable expression="frame_mean_length"/>
  <Variable expression="frame_mean_roundness"/>
  <Variable expression="frame_mean_asym"/>
  <Variable expression="frame_mean_tgrad"/>
  <Variable expression="frame_mean_loss"/>
  <Variable expression="frame_mean_pixels"/>
  <Variable expression="frame_mean_impact"/>
  <Variable expression="frame_mean_other_energy"/>
  <Variable expression="frame_mean_focal_length"/>
  <Variable expression="frame_mean_density"/>
  <Variable expression="frame_mean_pixel_charge"/>
  <Variable expression="frame_mean_asym/frame_mean_length"/>
  <Variable expression="frame_mean_offset/frame_mean_length"/>
  <Variable expression="frame_mean_offset/(1.05 - frame_mean_roundness)"/>
  <Variable expression="frame_mean_length*frame_height"/>
  <Variable expression="frame_mean_width*frame_height"/>
  <Variable expression="frame_along_0"/>
  <Variable expression="frame_across_0"/>
  <Variable expression="frame_offset_0"/>
  <Variable expression="frame_miss_along_0"/>
  <Variable expression="frame_miss_across_0"/>
  <Variable expression="frame_log_size_0"/>
  <Variable expression="frame_width_0"/>
  <Variable expression="frame_length_0"/>
  <Variable expression="frame_roundness_0"/>
  <Variable expression="frame_asym_0/frame_length_0"/>
  <Variable expression="frame_tgrad_0"/>
  <Variable expression="frame_loss_0"/>
  <Variable expression="frame_impact_0"/>
  <Variable expression="frame_energy_0"/>
  <Variable expression="frame_focal_length_0"/>
  <Variable expression="frame_density_0"/>
  <Variable expression="frame_pixel_charge_0"/>
  <Variable expression="frame_offset_0/frame_length_0"/>
  <Variable expression="frame_offset_0/(1.05 - frame_roundness_0)"/>
  <Variable expression="frame_length_0*frame_height"/>
  <Variable expression="frame_disp_along_0"/>
  <Variable expression="frame_disp_across_0"/>
  <Variable expression="frame_disp_weight_0"/>
  <Variable expression="frame_log_size_0 - frame_log_size_1"/>
  <Variable expression="frame_energy_0 - frame_energy_1"/>
  <Variable expression="frame_length_0/frame_length_1"/>
  <Variable expression="frame_width_0/frame_width_1"/>
  <Variable expression="frame_impact_0 - frame_impact_1"/>
  <Variable expression="frame_offset_0 - frame_offset_1"/>
  <Target name="along"/>
  <Target name="across"/>
  <Target name="log_energy"/>
  <Band index="0" weights="band000_along_BDT.weights.xml" target="along" centre="0.002641866682097316" spread="0.05128302797675133" md5="2dcfd34bcf7955da4ab82805aa451b62" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.3"/>
    <Training name="max_depth" value="12"/>
    <Training name="subsample" value="0.5"/>
    <Training name="max_bin" value="128"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="grow_policy" value="lossguide"/>
    <Training name="max_leaves" value="6"/>
    <Training name="colsample_bynode" value="0.2"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="5"/>
    <Training name="validation_events" value="0"/>
  </Band>
  <Band index="1" weights="band000_across_BDT.weights.xml" target="across" centre="0.004257808905094862" spread="0.027730805799365044" md5="7f5e5b1bb789856aa5620818b3985d8a" low="-1.0" high="1.0">
    <Training name="trees" value="0"/>
  </Band>
  <Band index="2" weights="band000_log_energy_BDT.weights.xml" target="log_energy" centre="-0.028987783938646317" spread="0.0740887001156807" md5="c9d26744149a97e0f70a34989c7098e1" low="-1.0" high="1.0">
    <Training name="learning_rate" value="0.3"/>
    <Training name="max_depth" value="12"/>
    <Training name="subsample" value="0.5"/>
    <Training name="max_bin" value="128"/>
    <Training name="huber_slope" value="0.5"/>
    <Training name="min_child_weight" value="10"/>
    <Training name="grow_policy" value="lossguide"/>
    <Training name="max_leaves" value="6"/>
    <Training name="colsample_bynode" value="0.2"/>
    <Training name="seed" value="1"/>
    <Training name="trees" value="6"/>
    <Training name="validation_events" value="0"/>
  </Band>
</TmvapyModel>
