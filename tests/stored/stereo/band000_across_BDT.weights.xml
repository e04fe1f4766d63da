<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">1</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="78">
    <Variable VarIndex="0" Expression="NImages" Label="NImages" Title="NImages" Unit="" Internal="NImages" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="1" Expression="zenith_deg" Label="zenith_deg" Title="zenith_deg" Unit="" Internal="zenith_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="2" Expression="log10((ErecS))" Label="log10((ErecS))" Title="log10((ErecS))" Unit="" Internal="log10__ErecS__" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="3" Expression="frame_log_energy-log10((ErecS))" Label="frame_log_energy-log10((ErecS))" Title="frame_log_energy-log10((ErecS))" Unit="" Internal="frame_log_energy___log10__ErecS__" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="4" Expression="frame_energy_spread" Label="frame_energy_spread" Title="frame_energy_spread" Unit="" Internal="frame_energy_spread" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="5" Expression="frame_log_size" Label="frame_log_size" Title="frame_log_size" Unit="" Internal="frame_log_size" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="6" Expression="frame_opening" Label="frame_opening" Title="frame_opening" Unit="" Internal="frame_opening" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="7" Expression="frame_height" Label="frame_height" Title="frame_height" Unit="" Internal="frame_height" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="8" Expression="frame_core" Label="frame_core" Title="frame_core" Unit="" Internal="frame_core" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="9" Expression="frame_height*cos(zenith_deg*pi/180)" Label="frame_height*cos(zenith_deg*pi/180)" Title="frame_height*cos(zenith_deg*pi/180)" Unit="" Internal="frame_height_cos_zenith_deg_pi_180_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="10" Expression="frame_scaled_width" Label="frame_scaled_width" Title="frame_scaled_width" Unit="" Internal="frame_scaled_width" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="11" Expression="frame_scaled_length" Label="frame_scaled_length" Title="frame_scaled_length" Unit="" Internal="frame_scaled_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="12" Expression="frame_triggered" Label="frame_triggered" Title="frame_triggered" Unit="" Internal="frame_triggered" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="13" Expression="frame_base" Label="frame_base" Title="frame_base" Unit="" Internal="frame_base" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="14" Expression="frame_parallax" Label="frame_parallax" Title="frame_parallax" Unit="" Internal="frame_parallax" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="15" Expression="frame_even_along" Label="frame_even_along" Title="frame_even_along" Unit="" Internal="frame_even_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="16" Expression="frame_even_across" Label="frame_even_across" Title="frame_even_across" Unit="" Internal="frame_even_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="17" Expression="frame_bright_along" Label="frame_bright_along" Title="frame_bright_along" Unit="" Internal="frame_bright_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="18" Expression="frame_bright_across" Label="frame_bright_across" Title="frame_bright_across" Unit="" Internal="frame_bright_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="19" Expression="frame_narrow_along" Label="frame_narrow_along" Title="frame_narrow_along" Unit="" Internal="frame_narrow_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="20" Expression="frame_narrow_across" Label="frame_narrow_across" Title="frame_narrow_across" Unit="" Internal="frame_narrow_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="21" Expression="frame_stored_along" Label="frame_stored_along" Title="frame_stored_along" Unit="" Internal="frame_stored_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="22" Expression="frame_stored_across" Label="frame_stored_across" Title="frame_stored_across" Unit="" Internal="frame_stored_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="23" Expression="frame_mean_disp_along" Label="frame_mean_disp_along" Title="frame_mean_disp_along" Unit="" Internal="frame_mean_disp_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="24" Expression="frame_mean_disp_across" Label="frame_mean_disp_across" Title="frame_mean_disp_across" Unit="" Internal="frame_mean_disp_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="25" Expression="frame_mean_disp_along/(1+(frame_opening/6)^2)" Label="frame_mean_disp_along/(1+(frame_opening/6)^2)" Title="frame_mean_disp_along/(1+(frame_opening/6)^2)" Unit="" Internal="frame_mean_disp_along__1____frame_opening_6__2_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="26" Expression="frame_mean_disp_along/(1+(frame_opening/20)^2)" Label="frame_mean_disp_along/(1+(frame_opening/20)^2)" Title="frame_mean_disp_along/(1+(frame_opening/20)^2)" Unit="" Internal="frame_mean_disp_along__1____frame_opening_20__2_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="27" Expression="frame_mean_along" Label="frame_mean_along" Title="frame_mean_along" Unit="" Internal="frame_mean_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="28" Expression="frame_mean_across" Label="frame_mean_across" Title="frame_mean_across" Unit="" Internal="frame_mean_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="29" Expression="frame_mean_offset" Label="frame_mean_offset" Title="frame_mean_offset" Unit="" Internal="frame_mean_offset" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="30" Expression="frame_mean_miss" Label="frame_mean_miss" Title="frame_mean_miss" Unit="" Internal="frame_mean_miss" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="31" Expression="frame_mean_log_size" Label="frame_mean_log_size" Title="frame_mean_log_size" Unit="" Internal="frame_mean_log_size" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="32" Expression="frame_mean_width" Label="frame_mean_width" Title="frame_mean_width" Unit="" Internal="frame_mean_width" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="33" Expression="frame_mean_length" Label="frame_mean_length" Title="frame_mean_length" Unit="" Internal="frame_mean_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="34" Expression="frame_mean_roundness" Label="frame_mean_roundness" Title="frame_mean_roundness" Unit="" Internal="frame_mean_roundness" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="35" Expression="frame_mean_asym" Label="frame_mean_asym" Title="frame_mean_asym" Unit="" Internal="frame_mean_asym" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="36" Expression="frame_mean_tgrad" Label="frame_mean_tgrad" Title="frame_mean_tgrad" Unit="" Internal="frame_mean_tgrad" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="37" Expression="frame_mean_loss" Label="frame_mean_loss" Title="frame_mean_loss" Unit="" Internal="frame_mean_loss" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="38" Expression="frame_mean_pixels" Label="frame_mean_pixels" Title="frame_mean_pixels" Unit="" Internal="frame_mean_pixels" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="39" Expression="frame_mean_impact" Label="frame_mean_impact" Title="frame_mean_impact" Unit="" Internal="frame_mean_impact" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="40" Expression="frame_mean_other_energy" Label="frame_mean_other_energy" Title="frame_mean_other_energy" Unit="" Internal="frame_mean_other_energy" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="41" Expression="frame_mean_focal_length" Label="frame_mean_focal_length" Title="frame_mean_focal_length" Unit="" Internal="frame_mean_focal_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="42" Expression="frame_mean_density" Label="frame_mean_density" Title="frame_mean_density" Unit="" Internal="frame_mean_density" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="43" Expression="frame_mean_pixel_charge" Label="frame_mean_pixel_charge" Title="frame_mean_pixel_charge" Unit="" Internal="frame_mean_pixel_charge" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="44" Expression="frame_mean_asym/frame_mean_length" Label="frame_mean_asym/frame_mean_length" Title="frame_mean_asym/frame_mean_length" Unit="" Internal="frame_mean_asym_frame_mean_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="45" Expression="frame_mean_offset/frame_mean_length" Label="frame_mean_offset/frame_mean_length" Title="frame_mean_offset/frame_mean_length" Unit="" Internal="frame_mean_offset_frame_mean_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="46" Expression="frame_mean_offset/(1.05-frame_mean_roundness)" Label="frame_mean_offset/(1.05-frame_mean_roundness)" Title="frame_mean_offset/(1.05-frame_mean_roundness)" Unit="" Internal="frame_mean_offset__1_05___frame_mean_roundness_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="47" Expression="frame_mean_length*frame_height" Label="frame_mean_length*frame_height" Title="frame_mean_length*frame_height" Unit="" Internal="frame_mean_length_frame_height" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="48" Expression="frame_mean_width*frame_height" Label="frame_mean_width*frame_height" Title="frame_mean_width*frame_height" Unit="" Internal="frame_mean_width_frame_height" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="49" Expression="frame_along_0" Label="frame_along_0" Title="frame_along_0" Unit="" Internal="frame_along_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="50" Expression="frame_across_0" Label="frame_across_0" Title="frame_across_0" Unit="" Internal="frame_across_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="51" Expression="frame_offset_0" Label="frame_offset_0" Title="frame_offset_0" Unit="" Internal="frame_offset_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="52" Expression="frame_miss_along_0" Label="frame_miss_along_0" Title="frame_miss_along_0" Unit="" Internal="frame_miss_along_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="53" Expression="frame_miss_across_0" Label="frame_miss_across_0" Title="frame_miss_across_0" Unit="" Internal="frame_miss_across_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="54" Expression="frame_log_size_0" Label="frame_log_size_0" Title="frame_log_size_0" Unit="" Internal="frame_log_size_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="55" Expression="frame_width_0" Label="frame_width_0" Title="frame_width_0" Unit="" Internal="frame_width_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="56" Expression="frame_length_0" Label="frame_length_0" Title="frame_length_0" Unit="" Internal="frame_length_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="57" Expression="frame_roundness_0" Label="frame_roundness_0" Title="frame_roundness_0" Unit="" Internal="frame_roundness_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="58" Expression="frame_asym_0/frame_length_0" Label="frame_asym_0/frame_length_0" Title="frame_asym_0/frame_length_0" Unit="" Internal="frame_asym_0_frame_length_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="59" Expression="frame_tgrad_0" Label="frame_tgrad_0" Title="frame_tgrad_0" Unit="" Internal="frame_tgrad_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="60" Expression="frame_loss_0" Label="frame_loss_0" Title="frame_loss_0" Unit="" Internal="frame_loss_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="61" Expression="frame_impact_0" Label="frame_impact_0" Title="frame_impact_0" Unit="" Internal="frame_impact_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="62" Expression="frame_energy_0" Label="frame_energy_0" Title="frame_energy_0" Unit="" Internal="frame_energy_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="63" Expression="frame_focal_length_0" Label="frame_focal_length_0" Title="frame_focal_length_0" Unit="" Internal="frame_focal_length_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="64" Expression="frame_density_0" Label="frame_density_0" Title="frame_density_0" Unit="" Internal="frame_density_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="65" Expression="frame_pixel_charge_0" Label="frame_pixel_charge_0" Title="frame_pixel_charge_0" Unit="" Internal="frame_pixel_charge_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="66" Expression="frame_offset_0/frame_length_0" Label="frame_offset_0/frame_length_0" Title="frame_offset_0/frame_length_0" Unit="" Internal="frame_offset_0_frame_length_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="67" Expression="frame_offset_0/(1.05-frame_roundness_0)" Label="frame_offset_0/(1.05-frame_roundness_0)" Title="frame_offset_0/(1.05-frame_roundness_0)" Unit="" Internal="frame_offset_0__1_05___frame_roundness_0_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="68" Expression="frame_length_0*frame_height" Label="frame_length_0*frame_height" Title="frame_length_0*frame_height" Unit="" Internal="frame_length_0_frame_height" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="69" Expression="frame_disp_along_0" Label="frame_disp_along_0" Title="frame_disp_along_0" Unit="" Internal="frame_disp_along_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="70" Expression="frame_disp_across_0" Label="frame_disp_across_0" Title="frame_disp_across_0" Unit="" Internal="frame_disp_across_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="71" Expression="frame_disp_weight_0" Label="frame_disp_weight_0" Title="frame_disp_weight_0" Unit="" Internal="frame_disp_weight_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="72" Expression="frame_log_size_0-frame_log_size_1" Label="frame_log_size_0-frame_log_size_1" Title="frame_log_size_0-frame_log_size_1" Unit="" Internal="frame_log_size_0___frame_log_size_1" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="73" Expression="frame_energy_0-frame_energy_1" Label="frame_energy_0-frame_energy_1" Title="frame_energy_0-frame_energy_1" Unit="" Internal="frame_energy_0___frame_energy_1" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="74" Expression="frame_length_0/frame_length_1" Label="frame_length_0/frame_length_1" Title="frame_length_0/frame_length_1" Unit="" Internal="frame_length_0_frame_length_1" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="75" Expression="frame_width_0/frame_width_1" Label="frame_width_0/frame_width_1" Title="frame_width_0/frame_width_1" Unit="" Internal="frame_width_0_frame_width_1" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="76" Expression="frame_impact_0-frame_impact_1" Label="frame_impact_0-frame_impact_1" Title="frame_impact_0-frame_impact_1" Unit="" Internal="frame_impact_0___frame_impact_1" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="77" Expression="frame_offset_0-frame_offset_1" Label="frame_offset_0-frame_offset_1" Title="frame_offset_0-frame_offset_1" Unit="" Internal="frame_offset_0___frame_offset_1" Type="F" Min="0" Max="0"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="across" Label="across" Title="across" Unit="" Internal="across" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="1" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="-0.153540757" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="0" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
  </Weights>
</MethodSetup>
