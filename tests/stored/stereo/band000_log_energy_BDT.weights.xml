<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">6</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="78">
    <Variable VarIndex="0" Expression="NImages" Label="NImages" Title="NImages" Unit="" Internal="NImages" Type="F" Min="2" Max="4"/>
    <Variable VarIndex="1" Expression="zenith_deg" Label="zenith_deg" Title="zenith_deg" Unit="" Internal="zenith_deg" Type="F" Min="20" Max="20"/>
    <Variable VarIndex="2" Expression="log10((ErecS))" Label="log10((ErecS))" Title="log10((ErecS))" Unit="" Internal="log10__ErecS__" Type="F" Min="-0.505564988" Max="0.469734699"/>
    <Variable VarIndex="3" Expression="frame_log_energy-log10((ErecS))" Label="frame_log_energy-log10((ErecS))" Title="frame_log_energy-log10((ErecS))" Unit="" Internal="frame_log_energy___log10__ErecS__" Type="F" Min="-0.0750227422" Max="0.132897809"/>
    <Variable VarIndex="4" Expression="frame_energy_spread" Label="frame_energy_spread" Title="frame_energy_spread" Unit="" Internal="frame_energy_spread" Type="F" Min="2.05625438e-05" Max="0.260514557"/>
    <Variable VarIndex="5" Expression="frame_log_size" Label="frame_log_size" Title="frame_log_size" Unit="" Internal="frame_log_size" Type="F" Min="2.23505473" Max="3.9640739"/>
    <Variable VarIndex="6" Expression="frame_opening" Label="frame_opening" Title="frame_opening" Unit="" Internal="frame_opening" Type="F" Min="8.57648087" Max="89.3257217"/>
    <Variable VarIndex="7" Expression="frame_height" Label="frame_height" Title="frame_height" Unit="" Internal="frame_height" Type="F" Min="2.8462503" Max="11.5196619"/>
    <Variable VarIndex="8" Expression="frame_core" Label="frame_core" Title="frame_core" Unit="" Internal="frame_core" Type="F" Min="1.78980088" Max="576.900269"/>
    <Variable VarIndex="9" Expression="frame_height*cos(zenith_deg*pi/180)" Label="frame_height*cos(zenith_deg*pi/180)" Title="frame_height*cos(zenith_deg*pi/180)" Unit="" Internal="frame_height_cos_zenith_deg_pi_180_" Type="F" Min="2.67460036" Max="10.8249416"/>
    <Variable VarIndex="10" Expression="frame_scaled_width" Label="frame_scaled_width" Title="frame_scaled_width" Unit="" Internal="frame_scaled_width" Type="F" Min="-3.55888748" Max="5.33297062"/>
    <Variable VarIndex="11" Expression="frame_scaled_length" Label="frame_scaled_length" Title="frame_scaled_length" Unit="" Internal="frame_scaled_length" Type="F" Min="-2.28430986" Max="5.42325306"/>
    <Variable VarIndex="12" Expression="frame_triggered" Label="frame_triggered" Title="frame_triggered" Unit="" Internal="frame_triggered" Type="F" Min="2" Max="4"/>
    <Variable VarIndex="13" Expression="frame_base" Label="frame_base" Title="frame_base" Unit="" Internal="frame_base" Type="F" Min="111.18367" Max="171.51207"/>
    <Variable VarIndex="14" Expression="frame_parallax" Label="frame_parallax" Title="frame_parallax" Unit="" Internal="frame_parallax" Type="F" Min="0.405835807" Max="1.97222602"/>
    <Variable VarIndex="15" Expression="frame_even_along" Label="frame_even_along" Title="frame_even_along" Unit="" Internal="frame_even_along" Type="F" Min="-0.46672231" Max="0.309322745"/>
    <Variable VarIndex="16" Expression="frame_even_across" Label="frame_even_across" Title="frame_even_across" Unit="" Internal="frame_even_across" Type="F" Min="-0.128081188" Max="0.197206095"/>
    <Variable VarIndex="17" Expression="frame_bright_along" Label="frame_bright_along" Title="frame_bright_along" Unit="" Internal="frame_bright_along" Type="F" Min="-0.191591084" Max="0.198451445"/>
    <Variable VarIndex="18" Expression="frame_bright_across" Label="frame_bright_across" Title="frame_bright_across" Unit="" Internal="frame_bright_across" Type="F" Min="-0.128412738" Max="0.0596500151"/>
    <Variable VarIndex="19" Expression="frame_narrow_along" Label="frame_narrow_along" Title="frame_narrow_along" Unit="" Internal="frame_narrow_along" Type="F" Min="-0.537747204" Max="0.204323933"/>
    <Variable VarIndex="20" Expression="frame_narrow_across" Label="frame_narrow_across" Title="frame_narrow_across" Unit="" Internal="frame_narrow_across" Type="F" Min="-0.0271716528" Max="0.0630411878"/>
    <Variable VarIndex="21" Expression="frame_stored_along" Label="frame_stored_along" Title="frame_stored_along" Unit="" Internal="frame_stored_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="22" Expression="frame_stored_across" Label="frame_stored_across" Title="frame_stored_across" Unit="" Internal="frame_stored_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="23" Expression="frame_mean_disp_along" Label="frame_mean_disp_along" Title="frame_mean_disp_along" Unit="" Internal="frame_mean_disp_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="24" Expression="frame_mean_disp_across" Label="frame_mean_disp_across" Title="frame_mean_disp_across" Unit="" Internal="frame_mean_disp_across" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="25" Expression="frame_mean_disp_along/(1+(frame_opening/6)^2)" Label="frame_mean_disp_along/(1+(frame_opening/6)^2)" Title="frame_mean_disp_along/(1+(frame_opening/6)^2)" Unit="" Internal="frame_mean_disp_along__1____frame_opening_6__2_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="26" Expression="frame_mean_disp_along/(1+(frame_opening/20)^2)" Label="frame_mean_disp_along/(1+(frame_opening/20)^2)" Title="frame_mean_disp_along/(1+(frame_opening/20)^2)" Unit="" Internal="frame_mean_disp_along__1____frame_opening_20__2_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="27" Expression="frame_mean_along" Label="frame_mean_along" Title="frame_mean_along" Unit="" Internal="frame_mean_along" Type="F" Min="6.68066568e-05" Max="3.36754417"/>
    <Variable VarIndex="28" Expression="frame_mean_across" Label="frame_mean_across" Title="frame_mean_across" Unit="" Internal="frame_mean_across" Type="F" Min="-0.606638074" Max="0.714816988"/>
    <Variable VarIndex="29" Expression="frame_mean_offset" Label="frame_mean_offset" Title="frame_mean_offset" Unit="" Internal="frame_mean_offset" Type="F" Min="0.449072272" Max="3.38049698"/>
    <Variable VarIndex="30" Expression="frame_mean_miss" Label="frame_mean_miss" Title="frame_mean_miss" Unit="" Internal="frame_mean_miss" Type="F" Min="8.01657518e-10" Max="0.1173876"/>
    <Variable VarIndex="31" Expression="frame_mean_log_size" Label="frame_mean_log_size" Title="frame_mean_log_size" Unit="" Internal="frame_mean_log_size" Type="F" Min="1.9315356" Max="3.46314216"/>
    <Variable VarIndex="32" Expression="frame_mean_width" Label="frame_mean_width" Title="frame_mean_width" Unit="" Internal="frame_mean_width" Type="F" Min="0.0434388667" Max="0.180321291"/>
    <Variable VarIndex="33" Expression="frame_mean_length" Label="frame_mean_length" Title="frame_mean_length" Unit="" Internal="frame_mean_length" Type="F" Min="0.136969611" Max="0.496613979"/>
    <Variable VarIndex="34" Expression="frame_mean_roundness" Label="frame_mean_roundness" Title="frame_mean_roundness" Unit="" Internal="frame_mean_roundness" Type="F" Min="0.120105803" Max="0.506666243"/>
    <Variable VarIndex="35" Expression="frame_mean_asym" Label="frame_mean_asym" Title="frame_mean_asym" Unit="" Internal="frame_mean_asym" Type="F" Min="-0.268330544" Max="0.472727805"/>
    <Variable VarIndex="36" Expression="frame_mean_tgrad" Label="frame_mean_tgrad" Title="frame_mean_tgrad" Unit="" Internal="frame_mean_tgrad" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="37" Expression="frame_mean_loss" Label="frame_mean_loss" Title="frame_mean_loss" Unit="" Internal="frame_mean_loss" Type="F" Min="0" Max="0.246978611"/>
    <Variable VarIndex="38" Expression="frame_mean_pixels" Label="frame_mean_pixels" Title="frame_mean_pixels" Unit="" Internal="frame_mean_pixels" Type="F" Min="6" Max="100.16449"/>
    <Variable VarIndex="39" Expression="frame_mean_impact" Label="frame_mean_impact" Title="frame_mean_impact" Unit="" Internal="frame_mean_impact" Type="F" Min="61.993309" Max="512.09259"/>
    <Variable VarIndex="40" Expression="frame_mean_other_energy" Label="frame_mean_other_energy" Title="frame_mean_other_energy" Unit="" Internal="frame_mean_other_energy" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="41" Expression="frame_mean_focal_length" Label="frame_mean_focal_length" Title="frame_mean_focal_length" Unit="" Internal="frame_mean_focal_length" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="42" Expression="frame_mean_density" Label="frame_mean_density" Title="frame_mean_density" Unit="" Internal="frame_mean_density" Type="F" Min="3.48933744" Max="4.70956326"/>
    <Variable VarIndex="43" Expression="frame_mean_pixel_charge" Label="frame_mean_pixel_charge" Title="frame_mean_pixel_charge" Unit="" Internal="frame_mean_pixel_charge" Type="F" Min="0.972199261" Max="1.61875832"/>
    <Variable VarIndex="44" Expression="frame_mean_asym/frame_mean_length" Label="frame_mean_asym/frame_mean_length" Title="frame_mean_asym/frame_mean_length" Unit="" Internal="frame_mean_asym_frame_mean_length" Type="F" Min="-0.686446846" Max="1.06904089"/>
    <Variable VarIndex="45" Expression="frame_mean_offset/frame_mean_length" Label="frame_mean_offset/frame_mean_length" Title="frame_mean_offset/frame_mean_length" Unit="" Internal="frame_mean_offset_frame_mean_length" Type="F" Min="1.90263569" Max="14.2166653"/>
    <Variable VarIndex="46" Expression="frame_mean_offset/(1.05-frame_mean_roundness)" Label="frame_mean_offset/(1.05-frame_mean_roundness)" Title="frame_mean_offset/(1.05-frame_mean_roundness)" Unit="" Internal="frame_mean_offset__1_05___frame_mean_roundness_" Type="F" Min="0.672213316" Max="4.91604328"/>
    <Variable VarIndex="47" Expression="frame_mean_length*frame_height" Label="frame_mean_length*frame_height" Title="frame_mean_length*frame_height" Unit="" Internal="frame_mean_length_frame_height" Type="F" Min="1.16176879" Max="3.78981543"/>
    <Variable VarIndex="48" Expression="frame_mean_width*frame_height" Label="frame_mean_width*frame_height" Title="frame_mean_width*frame_height" Unit="" Internal="frame_mean_width_frame_height" Type="F" Min="0.319950402" Max="0.956263304"/>
    <Variable VarIndex="49" Expression="frame_along_0" Label="frame_along_0" Title="frame_along_0" Unit="" Internal="frame_along_0" Type="F" Min="-0.85329634" Max="3.23017406"/>
    <Variable VarIndex="50" Expression="frame_across_0" Label="frame_across_0" Title="frame_across_0" Unit="" Internal="frame_across_0" Type="F" Min="0.000128428001" Max="0.967531979"/>
    <Variable VarIndex="51" Expression="frame_offset_0" Label="frame_offset_0" Title="frame_offset_0" Unit="" Internal="frame_offset_0" Type="F" Min="0.0473321751" Max="3.23472953"/>
    <Variable VarIndex="52" Expression="frame_miss_along_0" Label="frame_miss_along_0" Title="frame_miss_along_0" Unit="" Internal="frame_miss_along_0" Type="F" Min="-0.110851184" Max="0.14902176"/>
    <Variable VarIndex="53" Expression="frame_miss_across_0" Label="frame_miss_across_0" Title="frame_miss_across_0" Unit="" Internal="frame_miss_across_0" Type="F" Min="-0.0690409243" Max="0.114201643"/>
    <Variable VarIndex="54" Expression="frame_log_size_0" Label="frame_log_size_0" Title="frame_log_size_0" Unit="" Internal="frame_log_size_0" Type="F" Min="1.9385823" Max="3.89123774"/>
    <Variable VarIndex="55" Expression="frame_width_0" Label="frame_width_0" Title="frame_width_0" Unit="" Internal="frame_width_0" Type="F" Min="0.032838814" Max="0.235366389"/>
    <Variable VarIndex="56" Expression="frame_length_0" Label="frame_length_0" Title="frame_length_0" Unit="" Internal="frame_length_0" Type="F" Min="0.0986212865" Max="0.720045209"/>
    <Variable VarIndex="57" Expression="frame_roundness_0" Label="frame_roundness_0" Title="frame_roundness_0" Unit="" Internal="frame_roundness_0" Type="F" Min="0.129922807" Max="0.971528172"/>
    <Variable VarIndex="58" Expression="frame_asym_0/frame_length_0" Label="frame_asym_0/frame_length_0" Title="frame_asym_0/frame_length_0" Unit="" Internal="frame_asym_0_frame_length_0" Type="F" Min="-0.758653224" Max="1.16963243"/>
    <Variable VarIndex="59" Expression="frame_tgrad_0" Label="frame_tgrad_0" Title="frame_tgrad_0" Unit="" Internal="frame_tgrad_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="60" Expression="frame_loss_0" Label="frame_loss_0" Title="frame_loss_0" Unit="" Internal="frame_loss_0" Type="F" Min="0" Max="0.233585864"/>
    <Variable VarIndex="61" Expression="frame_impact_0" Label="frame_impact_0" Title="frame_impact_0" Unit="" Internal="frame_impact_0" Type="F" Min="2.54775167" Max="494.519714"/>
    <Variable VarIndex="62" Expression="frame_energy_0" Label="frame_energy_0" Title="frame_energy_0" Unit="" Internal="frame_energy_0" Type="F" Min="-0.149334952" Max="0.18705605"/>
    <Variable VarIndex="63" Expression="frame_focal_length_0" Label="frame_focal_length_0" Title="frame_focal_length_0" Unit="" Internal="frame_focal_length_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="64" Expression="frame_density_0" Label="frame_density_0" Title="frame_density_0" Unit="" Internal="frame_density_0" Type="F" Min="3.5031724" Max="4.87161684"/>
    <Variable VarIndex="65" Expression="frame_pixel_charge_0" Label="frame_pixel_charge_0" Title="frame_pixel_charge_0" Unit="" Internal="frame_pixel_charge_0" Type="F" Min="0.932204127" Max="1.72986972"/>
    <Variable VarIndex="66" Expression="frame_offset_0/frame_length_0" Label="frame_offset_0/frame_length_0" Title="frame_offset_0/frame_length_0" Unit="" Internal="frame_offset_0_frame_length_0" Type="F" Min="0.21931842" Max="12.5620308"/>
    <Variable VarIndex="67" Expression="frame_offset_0/(1.05-frame_roundness_0)" Label="frame_offset_0/(1.05-frame_roundness_0)" Title="frame_offset_0/(1.05-frame_roundness_0)" Unit="" Internal="frame_offset_0__1_05___frame_roundness_0_" Type="F" Min="0.191971302" Max="4.37461519"/>
    <Variable VarIndex="68" Expression="frame_length_0*frame_height" Label="frame_length_0*frame_height" Title="frame_length_0*frame_height" Unit="" Internal="frame_length_0_frame_height" Type="F" Min="0.838290513" Max="3.98847008"/>
    <Variable VarIndex="69" Expression="frame_disp_along_0" Label="frame_disp_along_0" Title="frame_disp_along_0" Unit="" Internal="frame_disp_along_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="70" Expression="frame_disp_across_0" Label="frame_disp_across_0" Title="frame_disp_across_0" Unit="" Internal="frame_disp_across_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="71" Expression="frame_disp_weight_0" Label="frame_disp_weight_0" Title="frame_disp_weight_0" Unit="" Internal="frame_disp_weight_0" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="72" Expression="frame_log_size_0-frame_log_size_1" Label="frame_log_size_0-frame_log_size_1" Title="frame_log_size_0-frame_log_size_1" Unit="" Internal="frame_log_size_0___frame_log_size_1" Type="F" Min="6.7949295e-05" Max="1.23571253"/>
    <Variable VarIndex="73" Expression="frame_energy_0-frame_energy_1" Label="frame_energy_0-frame_energy_1" Title="frame_energy_0-frame_energy_1" Unit="" Internal="frame_energy_0___frame_energy_1" Type="F" Min="-0.336562574" Max="0.490787446"/>
    <Variable VarIndex="74" Expression="frame_length_0/frame_length_1" Label="frame_length_0/frame_length_1" Title="frame_length_0/frame_length_1" Unit="" Internal="frame_length_0_frame_length_1" Type="F" Min="0.436941445" Max="2.64392471"/>
    <Variable VarIndex="75" Expression="frame_width_0/frame_width_1" Label="frame_width_0/frame_width_1" Title="frame_width_0/frame_width_1" Unit="" Internal="frame_width_0_frame_width_1" Type="F" Min="0.506941438" Max="2.78033781"/>
    <Variable VarIndex="76" Expression="frame_impact_0-frame_impact_1" Label="frame_impact_0-frame_impact_1" Title="frame_impact_0-frame_impact_1" Unit="" Internal="frame_impact_0___frame_impact_1" Type="F" Min="-116.806503" Max="116.012733"/>
    <Variable VarIndex="77" Expression="frame_offset_0-frame_offset_1" Label="frame_offset_0-frame_offset_1" Title="frame_offset_0-frame_offset_1" Unit="" Internal="frame_offset_0___frame_offset_1" Type="F" Min="-0.974019349" Max="0.796377122"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="6" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="2" Cut="-0.354550213" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="46" Cut="1.02961266" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="15" Cut="-0.0016763052" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0691596493" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="44" Cut="0.750201583" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="-0.0478053801" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.22621505" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="28" Cut="-0.0518722497" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.275157422" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.124276184" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="0.0885471106" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="47" Cut="1.78345382" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="46" Cut="1.17755437" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="16" Cut="-0.0266424343" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.183053523" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="48" Cut="0.530576706" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="-0.0576747432" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.0236786902" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="7" Cut="9.19261456" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.11634355" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.305455863" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="-1" Cut="0" res="0.10604424" cType="1" purity="0" nType="-99"/>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="47" Cut="1.74131763" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="15" Cut="-1.06477041e-08" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="34" Cut="0.331543118" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.160386786" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.000946673041" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="14" Cut="1.23155475" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.012938438" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.217319131" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="1" IVar="38" Cut="10.6634874" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0686700717" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0895903856" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="2" Cut="-0.374362797" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="2" Cut="-0.411615402" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="5" Cut="2.59203792" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0515234321" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0837259889" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.158117622" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="66" Cut="3.63797498" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="7" Cut="5.66076946" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0743865073" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0873613954" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0295556355" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="4">
<Node pos="s" depth="0" IVar="66" Cut="3.27967358" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="47" Cut="1.61171162" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0791986436" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0687182769" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="-0.193166226" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="51" Cut="0.900702178" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.0715905577" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.293975681" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="64" Cut="4.03260231" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.203955859" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0155435679" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="5">
<Node pos="s" depth="0" IVar="31" Cut="2.25234509" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="74" Cut="1.23765326" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="44" Cut="0.147893935" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0935869515" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="68" Cut="1.7632159" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="-0.0786527842" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.0952243134" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0289145317" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="48" Cut="0.519930184" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0911439359" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0557103269" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
